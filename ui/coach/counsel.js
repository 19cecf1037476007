// Hints and warnings: what the coach puts on the stage of the player's own game.

import { act } from '../app.js';
import { listOf, t } from '../text.js';
import { rivalOf } from '../words.js';
import { harmText, whyText } from './reasons.js';

/** @import { Action } from '../play/actions.js' */
/** @import { Stage } from '../play/stage.js' */
/** @import { Counsel, MatchView, MoveView, TableView } from '../types' */

/**
 * @param {MatchView} game
 * @returns {Action}
 */
export function hintAction({ thinking }) {
  return { id: 'hint', icon: 'hint', disabled: thinking, run: () => act({ play: { do: 'hint' } }) };
}

/**
 * @param {TableView} table
 * @param {MoveView} turn
 * @returns {Partial<Stage>} the part of the turn that is still to be played
 */
function pointOut(table, { from, to, captures }) {
  if (table.prompt !== 'take') {
    return { headline: t(from ? 'hint.move' : 'hint.place', { from, to }), advice: { from, to, captures } };
  }
  const left = captures.filter((point) => !table.moves.at(-1)?.captures.includes(point));
  return { headline: t('hint.take', { points: listOf(left) }), advice: { from: null, to, captures: left } };
}

/**
 * @param {TableView} table
 * @param {Counsel} counsel
 * @param {Action} menu
 * @returns {Partial<Stage>} what to show in place of the game's own
 */
export function counselStage(table, counsel, menu) {
  switch (counsel.kind) {
    case 'seekingHint':
      return { detail: t('hint.seeking') };
    case 'hint':
      return { ...pointOut(table, counsel.hint.turn), detail: whyText(counsel.hint), tone: 'good' };
    case 'warning':
      return {
        headline: t('warning.headline'),
        detail: harmText(counsel.harm, rivalOf(table.toMove)),
        tone: 'bad',
        advice: counsel.harm.reply?.turn,
        actions: [
          { id: 'takeBack', shortcut: 'undo', icon: 'undo', primary: true, run: () => act({ play: { do: 'undo' } }) },
          { id: 'keepMove', icon: 'check', run: () => act({ play: { do: 'keepTurn' } }) },
          menu,
        ],
      };
    default:
      return {};
  }
}
