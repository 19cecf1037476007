// A puzzle on the board: its message and its row of actions.

import { act } from '../app.js';
import { t } from '../text.js';
import { outcomeText } from '../words.js';
import { backToGame, explanation, helpAction, passingMessage, START_OVER } from './attempt.js';
import { openPuzzles } from './puzzles.js';

/** @import { PuzzleView, TableView, View } from '../types' */
/** @import { Message } from './attempt.js' */

/**
 * @param {TableView} table
 * @param {PuzzleView} puzzle
 * @returns {Message}
 */
function closingMessage(table, { goal, attempt }) {
  if (attempt.revealed) return { headline: t('puzzle.shown'), detail: t('puzzle.shown.detail') };
  const result = table.outcome ? outcomeText(table, table.outcome).detail : t(`puzzle.${goal}.done`);
  const detail = goal === 'defend' ? `${result} ${explanation(attempt)}`.trim() : result;
  return { headline: t('puzzle.solved'), detail, tone: 'good' };
}

/**
 * @param {TableView} table
 * @param {PuzzleView} puzzle
 * @returns {Message}
 */
function message(table, puzzle) {
  const { goal, theme, length, attempt } = puzzle;
  if (attempt.state === 'finished') return closingMessage(table, puzzle);
  if (table.prompt === 'take') return { headline: t('prompt.take.you'), detail: t('puzzle.take') };
  const headline = table.moves.length > 0 ? t('puzzle.keepGoing') : t(`puzzle.${goal}`);
  if (attempt.help === 'theme') return { headline, detail: t(`theme.${theme}.clue`) };
  if (attempt.slipped) return { headline, detail: t(goal === 'defend' ? 'puzzle.defend.again' : 'puzzle.win.again') };
  return { headline, detail: t(`puzzle.${goal}.${table.moves.length > 0 ? 'more' : 'tip'}`, { count: length }) };
}

/**
 * @param {View} view
 * @param {PuzzleView} puzzle
 * @returns {import('../play/stage.js').Stage}
 */
export function puzzleStage({ table }, puzzle) {
  const { index, grade, attempt } = puzzle;
  const isSolved = attempt.state === 'finished' && !attempt.revealed;
  return {
    ...(passingMessage(table, attempt) ?? message(table, puzzle)),
    header: { title: t('puzzle.heading', { number: index + 1, grade: t(`grade.${grade}`) }), onBack: backToGame },
    advice: attempt.advice,
    actions: [
      { id: 'puzzles', icon: 'puzzle', run: openPuzzles },
      { ...START_OVER, primary: attempt.state === 'finished' && attempt.revealed },
      helpAction(attempt.nextHelp === 'theme' ? 'clue' : 'answer', attempt),
      { id: 'nextPuzzle', icon: 'next', primary: isSolved, run: () => act({ learn: { do: 'next' } }) },
    ],
  };
}
