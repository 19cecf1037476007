// The player's own game: its message and its row of actions.

import { act, presetView } from '../app.js';
import { counselStage, hintAction } from '../coach/counsel.js';
import { openReview } from '../coach/review.js';
import { playRematch } from '../games/next-step.js';
import { OFFER_LESSONS } from '../learn/lessons.js';
import { openMenu } from '../sheets/menu.js';
import { openNewGame } from '../sheets/new-game.js';
import { t } from '../text.js';
import { noteText, outcomeText, promptText } from '../words.js';

/** @import { MatchView, View } from '../types' */
/** @import { Action } from './actions.js' */
/** @import { Stage } from './stage.js' */

/** The goal stands under the board until both sides have moved this often. */
const OPENING_MOVES = 2;

/**
 * @param {View} view
 * @param {MatchView} game
 * @returns {Stage}
 */
export function gameStage({ table, newcomer }, game) {
  /** @type {Record<string, Action>} */
  const { undo, redo, review, rematch, newGame, menu } = {
    undo: { id: 'undo', icon: 'undo', disabled: !game.canUndo, run: () => act({ play: { do: 'undo' } }) },
    redo: { id: 'redo', icon: 'redo', disabled: !game.canRedo, run: () => act({ play: { do: 'redo' } }) },
    review: { id: 'review', icon: 'graph', disabled: table.moves.length === 0, run: openReview },
    rematch: { id: 'rematch', icon: 'rematch', primary: true, run: playRematch },
    newGame: { id: 'newGame', icon: 'plus', run: () => openNewGame() },
    menu: { id: 'menu', icon: 'menu', run: openMenu },
  };
  if (table.outcome) {
    return { ...outcomeText(table, table.outcome), tone: 'good', actions: [undo, review, rematch, newGame, menu] };
  }
  const goal = presetView(table.rules.preset).captures ? 'goal.capture' : 'goal.firstMill';
  // The offer takes the place of a button that has no use yet, so that nothing shifts.
  const offersLessons = newcomer && !game.canRedo && table.moves.length < 2 * OPENING_MOVES;
  return {
    headline: game.thinking ? t('prompt.thinking') : promptText(table),
    detail: noteText(table) || (table.moves.length < 2 * OPENING_MOVES ? t(goal) : ''),
    actions: [undo, offersLessons ? OFFER_LESSONS : redo, hintAction(game), newGame, menu],
    ...counselStage(table, game.counsel, menu),
  };
}
