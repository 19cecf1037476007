// Words for what is wrong with a record, and for what an import left out.

import { mostImportBytes } from '../../core/presets.js';
import { impossibleText } from '../../core/refusals.js';
import { t } from '../../core/text.js';

/** @import { RecordError, RecordFault, RecordNote } from '../../core/types' */

/** @param {RecordFault} cause */
export function causeText(cause) {
  if (cause.kind === 'tooLarge') return t('fault.tooLarge', { megabytes: mostImportBytes() / 2 ** 20 });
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
