// What Rust says once, at the start: the presets with their boards, the levels and rivals, and its limits.

/** @import { Answer, Level, Preset, PresetView, Rival, RivalView } from './types' */

/** @type {Extract<Answer, { kind: 'presets' }>} */
let stated;

/** @param {typeof stated} answer */
export function keepPresets(answer) {
  stated = answer;
}

export const presets = () => stated.presets;

/** The named levels, weakest first. */
export const levels = () => stated.levels;

/** The endings that can be practised. */
export const drills = () => stated.drills;

/** The ladder, weakest first. */
export const rivals = () => stated.rivals;

/** @param {Rival} rival */
export const rivalView = (rival) => /** @type {RivalView} */ (rivals().find((view) => view.rival === rival));

/**
 * The rival that a level is.
 * @param {Level} level
 */
export const rivalAt = (level) => /** @type {RivalView} */ (rivals().find((view) => view.level === level)).rival;

/** How many letters a player's name may have. */
export const longestName = () => stated.longestName;

/** The size of the largest file or text that can be imported. */
export const mostImportBytes = () => stated.mostImportBytes;

/** @param {Preset} preset */
export const presetView = (preset) => /** @type {PresetView} */ (presets().find((view) => view.rules.preset === preset));
