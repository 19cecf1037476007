// Makes the board smaller when the words around it would otherwise not fit on the screen.

import { html } from '../core/dom.js';

export class Fit {
  gauge = html('div', { class: 'gauge' });
  #root;
  /** How many pixels the board gives up. The stylesheet sets a limit to it. */
  #squeeze = 0;
  /** @type {string | null} */
  #scene = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    new ResizeObserver(() => this.#measure(true)).observe(this.gauge);
  }

  /**
   * Fits what has just been drawn, before it is painted.
   * @param {string | null} scene while this stays the same the board only shrinks, so that it does
   *   not pump in and out as the player steps through a game; null lets it grow back at once
   */
  update(scene) {
    const mayGrow = scene === null || scene !== this.#scene;
    this.#scene = scene;
    requestAnimationFrame(() => this.#measure(mayGrow));
  }

  /** @param {boolean} mayGrow */
  #measure(mayGrow) {
    if (mayGrow) this.#setSqueeze(0);
    const screenHeight = parseFloat(getComputedStyle(this.#root).minHeight);
    const excess = this.#root.getBoundingClientRect().height - screenHeight;
    if (excess > 0.5) this.#setSqueeze(this.#squeeze + Math.ceil(excess));
  }

  /** @param {number} pixels */
  #setSqueeze(pixels) {
    if (pixels !== this.#squeeze) this.#root.style.setProperty('--squeeze', `${pixels}px`);
    this.#squeeze = pixels;
  }
}
