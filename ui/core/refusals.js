// Puts into words why a command was refused or failed.

import { t } from './text.js';

/** @import { Outcome, Refusal, SetupError } from './types' */

/** @param {SetupError} reason */
export function impossibleText(reason) {
  return t(`impossible.${reason.kind}`, { ...reason, side: 'side' in reason && t(`side.${reason.side}`) });
}

/** @param {Outcome} outcome */
function alreadyOverText({ winner, ending }) {
  const side = t(winner === 'white' ? 'side.black' : 'side.white');
  const hasWords = ['twoPieces', 'blocked', 'firstMill', 'fullBoard'].includes(ending);
  return t(`alreadyOver.${hasWords ? ending : 'draw'}`, { side });
}

/**
 * @param {unknown} error what a command was rejected with; anything but a Refusal is thrown again
 * @returns {Refusal}
 */
export function asRefusal(error) {
  if (typeof error !== 'object' || !error || !('kind' in error)) throw error;
  return /** @type {Refusal} */ (error);
}

/** @param {Refusal} refusal */
export function refusalText(refusal) {
  if (refusal.kind === 'impossible') return impossibleText(refusal.reason);
  if (refusal.kind === 'alreadyOver') return alreadyOverText(refusal.outcome);
  return refusal.kind === 'illegal' ? t(`illegal.${refusal.why}`) : t(`refusal.${refusal.kind}`, refusal);
}

/**
 * The system's own words for why a file or the clipboard could not be used.
 * @param {unknown} error
 */
export const causeOf = (error) => String(/** @type {{ message?: string }} */ (error)?.message ?? error);
