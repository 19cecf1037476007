// Hints and warnings: what the coach puts on the stage of the player's own game.

import { rivalOf } from '../../core/player.js';
import { act } from '../../core/requests.js';
import { listOf, t } from '../../core/text.js';
import { harmText, whyText } from '../coach/reasons.js';

/** @import { Action } from '../../widgets/buttons.js' */
/** @import { Stage } from '../../frame/stage.js' */
/** @import { BoardView, Counsel, MatchView, MoveView } from '../../core/types' */

/**
 * @param {MatchView} game
 * @returns {Action}
 */
export function hintAction({ thinking }) {
  return { id: 'hint', icon: 'hint', disabled: thinking, run: () => act({ play: { do: 'hint' } }) };
}

/**
 * @param {BoardView} board
 * @param {MoveView} turn
 * @returns {Partial<Stage>} the part of the turn that is still to be played
 */
function pointOut(board, { from, to, captures }) {
  if (board.prompt !== 'take') {
    return { headline: t(from ? 'hint.move' : 'hint.place', { from, to }), advice: { from, to, captures } };
  }
  const left = captures.filter((point) => !board.moves.at(-1)?.captures.includes(point));
  return { headline: t('hint.take', { points: listOf(left) }), advice: { from: null, to, captures: left } };
}

/**
 * @param {BoardView} board
 * @param {Counsel} counsel
 * @param {Action} home
 * @returns {Partial<Stage>} what to show in place of the game's own
 */
export function counselStage(board, counsel, home) {
  switch (counsel.kind) {
    case 'seekingHint':
      return { detail: t('hint.seeking') };
    case 'hint':
      return { ...pointOut(board, counsel.hint.turn), detail: whyText(counsel.hint), tone: 'good' };
    case 'warning':
      return {
        headline: t('warning.headline'),
        detail: harmText(counsel.harm, rivalOf(board.toMove)),
        tone: 'bad',
        advice: counsel.harm.reply?.turn,
        actions: [
          { id: 'takeBack', shortcut: 'undo', icon: 'undo', primary: true, run: () => act({ play: { do: 'undo' } }) },
          { id: 'keepMove', icon: 'check', run: () => act({ play: { do: 'keepTurn' } }) },
          home,
        ],
      };
    default:
      return {};
  }
}
