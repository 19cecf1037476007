// Which screens are checked in which language, at which size and with which size of text.

import { createHash } from 'node:crypto';
import { DEVICES, TEXT_SCALES } from './sizes.js';

/**
 * @typedef {object} Plan
 * @property {string[]} languages
 * @property {(screen: string, language: string) => Array<{ device: object, textScale: number }>} visits
 */

/** German and Russian have the longest words, and Persian runs from right to left. */
const HARDEST_TO_FIT = ['de', 'fa', 'ru'];
/** Every player sees these areas, so they are also checked in English, and in Chinese, which has no spaces. */
const MAIN_AREAS = ['first-game', 'home', 'play'];

/** @returns {Plan} every size, with every size of text, in each of these languages */
export function everything(languages, devices = DEVICES, textScales = TEXT_SCALES) {
  return { languages, visits: () => devices.flatMap((device) => textScales.map((textScale) => ({ device, textScale }))) };
}

/**
 * Each screen meets the smallest phone with large text in every language of its area, and each size in one.
 * The sizes are dealt out by the screen's name, so that a new screen changes nothing for the others.
 * @returns {Plan}
 */
export function covering(area) {
  const languages = MAIN_AREAS.includes(area) ? ['en', 'zh', ...HARDEST_TO_FIT] : HARDEST_TO_FIT;
  const [[smallest], [usual, large]] = [DEVICES, TEXT_SCALES];
  const visits = (screen, language) => {
    const first = createHash('sha256').update(screen).digest().readUInt16BE();
    const dealt = DEVICES.flatMap((device, index) => {
      const turn = first + index;
      const textScale = device === smallest || turn % 2 === 0 ? usual : large;
      return languages[turn % languages.length] === language ? [{ device, textScale }] : [];
    });
    return [{ device: smallest, textScale: large }, ...dealt];
  };
  return { languages, visits };
}
