// The row of actions within reach of a thumb, and their keyboard shortcuts.

import { fill, html, setProps, whenChanged } from '../core/dom.js';
import { keepingFocus } from '../core/focus.js';
import { t } from '../core/text.js';
import { icon } from '../widgets/icons.js';

/** @import { Action } from '../widgets/buttons.js' */

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} the action that a key press with Ctrl or ⌘ stands for
 */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return { z: shiftKey ? 'redo' : 'undo', y: 'redo', n: 'newGame' }[key.toLowerCase()];
}

export class Actions {
  element = html('div', { class: 'actions' });
  /** @type {Action[]} */
  #actions = [];

  constructor() {
    addEventListener('keydown', (event) => {
      const id = shortcutOf(event);
      if (!id || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      this.#run(id);
    });
  }

  /** @param {Action[]} actions */
  draw(actions) {
    this.#actions = actions;
    this.#build(actions.map(({ id, icon }) => ({ id, icon })));
    actions.forEach(({ disabled, primary }, index) => {
      const button = /** @type {HTMLElement} */ (this.element.children[index]);
      // Not `disabled`, which would drop the focus.
      setProps(button, { 'aria-disabled': String(Boolean(disabled)) });
      button.classList.toggle('primary', Boolean(primary));
    });
  }

  /** @param {string} id */
  #run(id) {
    this.#actions.find((action) => (action.id === id || action.shortcut === id) && !action.disabled)?.run();
  }

  #build = whenChanged((/** @type {Array<Pick<Action, 'id' | 'icon'>>} */ actions) => {
    const buttons = actions.map(({ id, icon: name }) => {
      const props = { class: 'action', 'data-action': id, onclick: () => this.#run(id) };
      return html('button', props, icon(name), html('span', {}, t(`action.${id}`)));
    });
    keepingFocus(this.element, () => fill(this.element, ...buttons));
  });
}
