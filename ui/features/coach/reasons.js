// Puts the coach's reasons into words.

import { rivalOf } from '../../core/player.js';
import { listOf, sentences, t } from '../../core/text.js';
import { moveText } from '../../core/words.js';

/** @import { Harm, Reason, Side, Suggestion } from '../../core/types' */

/** @param {Side} side */
export const colourName = (side) => t(`side.${side}`);

/** @param {Reason} reason */
function valuesOf(reason) {
  return 'points' in reason ? { points: listOf(reason.points), count: reason.points.length } : reason;
}

/**
 * What a move does, as a sentence that starts with "It" and fits either side.
 * @param {Reason} reason
 */
export function reasonText(reason) {
  return t(`reason.${reason.kind}`, valuesOf(reason));
}

/** @param {Suggestion} suggestion */
function sequelText({ turn, sequel }) {
  const [reply, next] = sequel.map(moveText);
  const values = { rival: colourName(rivalOf(turn.side)), side: colourName(turn.side), reply, next };
  return reply ? t(next ? 'sequel.two' : 'sequel.one', values) : '';
}

/**
 * Why a move is good, or else what would follow it.
 * @param {Suggestion} suggestion
 */
export function whyText(suggestion) {
  const { reason, winsByForce } = suggestion;
  const needsSaying = winsByForce && !reason?.kind.startsWith('wins');
  return sentences(reason ? reasonText(reason) : sequelText(suggestion), needsSaying ? t('reason.winsByForce') : '');
}

/**
 * What the rival can now do.
 * @param {Suggestion} reply
 */
function replyText({ reason, turn }) {
  switch (reason?.kind) {
    case 'winsByMill':
    case 'doubleMill':
    case 'closesAndDefends':
    case 'closesMill':
      return t('allows.mill', { point: turn.to });
    case 'winsByBlocking':
    case 'threatensTwo':
    case 'opensMill':
    case 'trapsPiece':
      return t(`allows.${reason.kind}`, valuesOf(reason));
    default:
      return t('allows.reply', { move: moveText(turn) });
  }
}

/**
 * What is wrong with a move by `side`.
 * @param {Harm} harm
 * @param {Side} side
 */
export function harmText({ cost, reply }, side) {
  return sentences(reply ? replyText(reply) : '', t(`cost.${cost}`, { rival: colourName(rivalOf(side)) }));
}
