// Buttons that stand for actions: tiles, and those in the footer of a sheet.

import { html } from '../core/dom.js';
import { t } from '../core/text.js';
import { icon } from './icons.js';

/**
 * @typedef {object} Action
 * @property {string} id its label is the text `action.<id>`
 * @property {import('./icons.js').IconName} icon
 * @property {() => unknown} run
 * @property {string} [shortcut] the id of the action whose keys it also answers to
 * @property {boolean} [disabled]
 * @property {boolean} [primary]
 */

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
