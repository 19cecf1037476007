// What the sheets about games share.

import { html } from '../dom.js';
import { icon } from '../icons.js';
import { t } from '../text.js';

/** @import { Action } from '../play/actions.js' */

/**
 * The actions that are not disabled, as tiles.
 * @param {Action[]} actions
 * @param {() => void} [before] is called before any of them runs
 */
export function tiles(actions, before) {
  const tile = (/** @type {Action} */ { id, icon: name, run }) => {
    const onclick = () => {
      before?.();
      run();
    };
    return html('button', { class: 'tile', 'data-action': id, onclick }, icon(name), html('span', {}, t(`action.${id}`)));
  };
  return html('div', { class: 'tiles' }, ...actions.filter((action) => !action.disabled).map(tile));
}

/**
 * A button of a sheet's footer, labelled with the text `action.<id>`.
 * @param {string} id
 * @param {() => unknown} onclick
 * @param {{ primary?: boolean, disabled?: boolean }} [options]
 */
export function button(id, onclick, { primary, disabled } = {}) {
  return html('button', { class: primary ? 'button primary' : 'button', 'data-action': id, disabled, onclick }, t(`action.${id}`));
}

/** The app's language, with the system's regional habits if it has any for that language. */
export function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.startsWith(`${lang}-`) && /^\w\w-[A-Z]{2}$/.test(tag)) ?? lang;
}

/** @param {number} number */
export const numberText = (number) => number.toLocaleString(locale());

/**
 * The system's own words for why a file or the clipboard could not be used.
 * @param {unknown} error
 */
export const causeOf = (error) => String(/** @type {{ message?: string }} */ (error)?.message ?? error);
