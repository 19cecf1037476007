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
