// The player's own game: its message and its row of actions.

import { presetView } from '../../core/presets.js';
import { act } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { noteText, outcomeText, promptText } from '../../core/words.js';
import { OFFER_LESSONS } from '../learn/lessons.js';
import { openNewGame } from '../new-game/new-game.js';
import { openReview } from '../review/review.js';
import { counselStage, hintAction } from './counsel.js';
import { openMenu } from './menu.js';
import { playRematch } from './next-step.js';

/** @import { MatchView, View } from '../../core/types' */
/** @import { Action } from '../../widgets/buttons.js' */
/** @import { Stage } from '../../frame/stage.js' */

/** The goal stands under the board until both sides have moved this often. */
const OPENING_MOVES = 2;

/**
 * @param {View} view
 * @param {MatchView} game
 * @returns {Stage}
 */
export function gameStage({ board, newcomer }, game) {
  /** @type {Record<string, Action>} */
  const { undo, redo, review, rematch, newGame, menu } = {
    undo: { id: 'undo', icon: 'undo', disabled: !game.canUndo, run: () => act({ play: { do: 'undo' } }) },
    redo: { id: 'redo', icon: 'redo', disabled: !game.canRedo, run: () => act({ play: { do: 'redo' } }) },
    review: { id: 'review', icon: 'graph', disabled: board.moves.length === 0, run: openReview },
    rematch: { id: 'rematch', icon: 'rematch', primary: true, run: playRematch },
    newGame: { id: 'newGame', icon: 'plus', run: () => openNewGame() },
    menu: { id: 'menu', icon: 'menu', run: openMenu },
  };
  if (board.outcome) {
    return { ...outcomeText(board, board.outcome), tone: 'good', actions: [undo, review, rematch, newGame, menu] };
  }
  const goal = presetView(board.rules.preset).captures ? 'goal.capture' : 'goal.firstMill';
  // The offer takes the place of a button that has no use yet, so that nothing shifts.
  const offersLessons = newcomer && !game.canRedo && board.moves.length < 2 * OPENING_MOVES;
  return {
    headline: game.thinking ? t('prompt.thinking') : promptText(board),
    detail: noteText(board) || (board.moves.length < 2 * OPENING_MOVES ? t(goal) : ''),
    actions: [undo, offersLessons ? OFFER_LESSONS : redo, hintAction(game), newGame, menu],
    ...counselStage(board, game.counsel, menu),
  };
}
