// The title and the way back, for every scene but the player's own game.

import { onBack } from '../core/back.js';
import { html, setProps } from '../core/dom.js';
import { catchLostFocus } from '../core/focus.js';
import { t } from '../core/text.js';
import { icon } from '../widgets/icons.js';

/** @typedef {import('./stage.js').Stage['header']} Heading */

export class Header {
  /** @type {Heading} */
  #heading;
  /** @type {(() => void) | null} */
  #leaveHistory = null;
  #back = html('button', { class: 'round', 'data-action': 'back', onclick: () => this.#heading?.onBack() }, icon('back'));
  #title = html('h2');
  element = html('header', { class: 'header', hidden: true }, this.#back, this.#title);

  /** @param {Heading} heading */
  draw(heading) {
    this.#heading = heading;
    this.#title.textContent = heading?.title ?? '';
    if (this.#title.nextSibling !== (heading?.tools ?? null)) {
      this.#title.nextSibling?.remove();
      if (heading?.tools) this.#title.after(heading.tools);
      catchLostFocus();
    }
    setProps(this.#back, { 'aria-label': t('common.back') });
    setProps(this.element, { hidden: !heading });
    if (heading) {
      this.#leaveHistory ??= onBack(() => {
        this.#leaveHistory = null;
        this.#heading?.onBack();
      });
    } else if (this.#leaveHistory) {
      this.#leaveHistory();
      this.#leaveHistory = null;
      this.#back.blur();
      catchLostFocus();
    }
  }
}
