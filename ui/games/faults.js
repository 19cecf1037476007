// Words for what is wrong with a record or a position, and for what an import left out.

import { t } from '../text.js';

/** @import { Outcome, RecordError, RecordFault, RecordNote, SetupError } from '../types' */

/** @param {SetupError} reason */
export function impossibleText(reason) {
  return t(`impossible.${reason.kind}`, { ...reason, side: 'side' in reason && t(`side.${reason.side}`) });
}

/** @param {Outcome} outcome */
export function alreadyOverText({ winner, ending }) {
  const side = t(winner === 'white' ? 'side.black' : 'side.white');
  const hasWords = ['twoPieces', 'blocked', 'firstMill', 'fullBoard'].includes(ending);
  return t(`alreadyOver.${hasWords ? ending : 'draw'}`, { side });
}

/** @param {RecordFault} cause */
function causeText(cause) {
  if (cause.kind === 'illegal') return t(`illegal.${cause.reason}`);
  return cause.kind === 'impossiblePosition' ? impossibleText(cause.reason) : t(`fault.${cause.kind}`);
}

/**
 * Where the fault is, and its cause.
 * @param {RecordError} error
 * @returns {string[]}
 */
export function faultSentences({ game, line, moveNumber, side, text, cause }) {
  const place = moveNumber && side ? 'fault.atMove' : 'fault.atLine';
  return [
    (game ?? 1) > 1 ? t('fault.inGame', { game }) : '',
    line && text ? t(place, { line, number: moveNumber, side: side && t(`side.${side}`), text }) : '',
    causeText(cause),
  ].filter(Boolean);
}

/** @param {RecordNote} note */
export function importNoteText(note) {
  if (note.kind === 'longerDrawCount') return t(note.turns ? 'imported.longerDrawCount' : 'imported.noDrawCount', note);
  return t(`imported.${note.kind}`, { ...note, rules: 'preset' in note && t(`preset.${note.preset}`) });
}
