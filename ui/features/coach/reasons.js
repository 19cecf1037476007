// Says why a move is good. No sentence names a point: the board shows it.

import { rivalOf } from '../../core/player.js';
import { sentences, t } from '../../core/text.js';

/** @import { Aim, Harm, Reason, Side, Suggestion } from '../../core/types' */

/** @param {Side} side */
export const colourName = (side) => t(`side.${side}`);

/**
 * What a move does, as a sentence that starts with "It" and fits either side.
 * @param {Reason} reason
 */
export function reasonText(reason) {
  return t(`reason.${reason.kind}`, 'points' in reason ? { count: reason.points.length } : reason);
}

/** @param {Aim} aim */
const aimText = (aim) => t(`aim.${aim.kind}`, 'moves' in aim ? { count: aim.moves } : {});

/**
 * Why a mill takes that piece; empty if it takes none, or wins at once.
 * @param {Suggestion} suggestion
 */
export const captureText = ({ capture }) => (capture ? t(`capture.${capture}`) : '');

/**
 * Why a move is good: what it does, and then what it takes or what it is for.
 * @param {Suggestion} suggestion
 */
export function whyText(suggestion) {
  const { reason, aim, capture, winsByForce } = suggestion;
  if (reason && ['winsByMill', 'winsByBlocking', 'draws', 'onlyMove'].includes(reason.kind)) return reasonText(reason);
  if (capture) return sentences(t(reason?.kind === 'doubleMill' ? 'reason.doubleMill' : 'reason.closesMill'), captureText(suggestion));
  const isAboutRoom = aim?.kind === 'makesRoom' || aim?.kind === 'squeezes';
  const deed = reason ? reasonText(reason) : isAboutRoom ? aimText(aim) : '';
  const purpose = aim && !isAboutRoom ? aimText(aim) : winsByForce ? t('reason.winsByForce') : '';
  return sentences(deed, purpose) || t('reason.best');
}

/**
 * What is wrong with a move by `side`.
 * @param {Harm} harm
 * @param {Side} side
 */
export const harmText = ({ cost }, side) => t(`cost.${cost}`, { rival: colourName(rivalOf(side)) });
