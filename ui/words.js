// Puts players, moves and results into words.

import { listOf, t } from './text.js';

/** @import { MoveView, Outcome, Player, Side, TableView } from './types' */

const LONGEST_NAME_IN_A_SENTENCE = 16;

/**
 * @param {Side} side
 * @returns {Side}
 */
export const rivalOf = (side) => (side === 'white' ? 'black' : 'white');

/**
 * Whether `side` is the only person at the table, and so is spoken to as "you".
 * @param {TableView} table
 * @param {Side} side
 */
export function isYou({ seats }, side) {
  return seats[side].player.kind === 'human' && seats[rivalOf(side)].player.kind === 'computer';
}

/**
 * @param {Player} player
 * @param {Side} side
 * @param {Player} rival
 */
export function playerName(player, side, rival) {
  if (player.kind === 'computer') return t('player.computerAt', { level: t(`level.${player.level}`) });
  return player.name || t(rival.kind === 'computer' ? 'player.you' : `side.${side}`);
}

/**
 * A name short enough for a sentence about that player.
 * @param {TableView} table
 * @param {Side} side
 */
export function shortName(table, side) {
  const { player } = table.seats[side];
  if (player.kind === 'computer') return t('player.computer');
  const letters = [...(player.name || t(`side.${side}`))];
  const isLong = letters.length > LONGEST_NAME_IN_A_SENTENCE;
  return isLong ? `${letters.slice(0, LONGEST_NAME_IN_A_SENTENCE - 1).join('')}…` : letters.join('');
}

/**
 * The text `key.you` if `side` is "you", or else `key.named`.
 * @param {TableView} table
 * @param {Side} side
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function about(table, side, key, values = {}) {
  const form = isYou(table, side) ? 'you' : 'named';
  return t(`${key}.${form}`, { ...values, name: shortName(table, side) });
}

/**
 * Whose turn it is, and what to do.
 * @param {TableView} table
 */
export function promptText(table) {
  return about(table, table.toMove, `prompt.${table.prompt}`);
}

/**
 * The rule that has just begun to apply, and the draw count once it is short.
 * @param {TableView} table
 */
export function noteText(table) {
  const { note, drawIn } = table;
  const rule = note?.kind === 'flying' ? about(table, note.side, 'note.flying') : note && t(`note.${note.kind}`);
  return [rule, drawIn && t('note.drawIn', { count: drawIn })].filter(Boolean).join(' ');
}

/**
 * Who won, and why.
 * @param {TableView} table
 * @param {Outcome} outcome
 * @returns {{ headline: string, detail: string }}
 */
export function outcomeText(table, { winner, ending }) {
  if (!winner) return { headline: t('outcome.draw'), detail: t(`drawn.${ending}`) };
  return {
    headline: about(table, winner, 'outcome.win'),
    detail: about(table, ending === 'firstMill' ? winner : rivalOf(winner), `won.${ending}`),
  };
}

/**
 * A move as the move list writes it.
 * @param {MoveView} move
 */
export const moveText = ({ text }) => text.replace('-', '–').replaceAll('x', '×');

/**
 * A move as a screen reader should say it.
 * @param {MoveView} move
 */
export function spokenMove({ side, from, to, captures }) {
  const step = t(from ? 'spoken.move' : 'spoken.place', { side: t(`side.${side}`), from, to });
  return captures.length > 0 ? `${step} ${t('spoken.capture', { points: listOf(captures) })}` : step;
}
