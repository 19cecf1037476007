// What Rust says once, at the start: the presets and their boards.

/** @import { Answer, Preset, PresetView } from './types' */

/** @type {Extract<Answer, { kind: 'presets' }>} */
let stated;

/** @param {typeof stated} answer */
export function keepPresets(answer) {
  stated = answer;
}

export const presets = () => stated.presets;

/** @param {Preset} preset */
export const presetView = (preset) => /** @type {PresetView} */ (presets().find((view) => view.rules.preset === preset));
