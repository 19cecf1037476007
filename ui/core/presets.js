// What Rust says once, at the start: the presets with their boards, the levels, and its limits.

/** @import { Answer, Preset, PresetView } from './types' */

/** @type {Extract<Answer, { kind: 'presets' }>} */
let stated;

/** @param {typeof stated} answer */
export function keepPresets(answer) {
  stated = answer;
}

export const presets = () => stated.presets;

/** The named levels, weakest first. */
export const levels = () => stated.levels;

/** How many letters a player's name may have. */
export const longestName = () => stated.longestName;

/** The size of the largest file or text that can be imported. */
export const mostImportBytes = () => stated.mostImportBytes;

/** @param {Preset} preset */
export const presetView = (preset) => /** @type {PresetView} */ (presets().find((view) => view.rules.preset === preset));
