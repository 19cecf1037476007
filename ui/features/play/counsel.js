// Hints and warnings: what the coach puts on the stage of the player's own game.

import { act } from '../../core/requests.js';
import { listOf, sentences, t } from '../../core/text.js';
import { spokenMove } from '../../core/words.js';
import { warningText } from '../coach/playout.js';
import { captureText, whyText } from '../coach/reasons.js';

/** @import { Action } from '../../widgets/buttons.js' */
/** @import { Stage } from '../../frame/stage.js' */
/** @import { BoardView, Counsel, MatchView, Playout, Suggestion } from '../../core/types' */

/**
 * @param {MatchView} game
 * @returns {Action}
 */
export function hintAction({ thinking }) {
  return { id: 'hint', icon: 'hint', disabled: thinking, run: () => act({ play: { do: 'hint' } }) };
}

/**
 * The part of the hinted turn that is still to be played. Only a screen reader is given the points' names.
 * @param {BoardView} board
 * @param {Suggestion} hint
 * @returns {Partial<Stage>}
 */
function pointOut(board, hint) {
  const { from, to, captures } = hint.turn;
  if (board.prompt !== 'take') {
    return {
      headline: t(from ? 'advice.move' : 'advice.place'),
      spoken: t(from ? 'hint.move' : 'hint.place', { from, to }),
      detail: whyText(hint),
      advice: { from, to, captures, rings: hint.rings },
    };
  }
  const left = captures.filter((point) => !board.moves.at(-1)?.captures.includes(point));
  return {
    headline: t('advice.take', { count: left.length }),
    spoken: t('hint.take', { points: listOf(left) }),
    detail: captureText(hint) || whyText(hint),
    advice: { from: null, to: null, captures: left },
  };
}

/**
 * The rival's answer to a move that was warned of, if that is what the warning speaks of.
 * @param {Playout | null} playout
 * @returns {Partial<Stage>}
 */
function pointOutAnswer(playout) {
  if (!playout?.gist.startsWith('loses')) return {};
  const { turn, rings } = playout.steps[1];
  return { advice: { ...turn, rings }, spoken: sentences(t('warning.headline'), spokenMove(turn)) };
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
      return { ...pointOut(board, counsel.hint), tone: 'good' };
    case 'warning':
      return {
        headline: t('warning.headline'),
        detail: warningText(counsel.playout, counsel.harm),
        tone: 'bad',
        ...pointOutAnswer(counsel.playout),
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
