// The move list.

import { fill, html, whenChanged } from '../core/dom.js';
import { keepingFocus } from '../core/focus.js';
import { t } from '../core/text.js';
import { moveText } from '../core/words.js';

/** @import { MoveView } from '../core/types' */

/**
 * @typedef {object} MoveList
 * @property {MoveView[]} moves
 * @property {number} [current] the index of the move on the board; the last if left out
 * @property {Record<number, { sign: string, label: string, kind: string }>} [badges] by index
 * @property {(index: number) => unknown} [onPick] makes each move a button
 */

export class Moves {
  element = html('div', { class: 'moves', role: 'region', tabindex: 0 });
  /** @type {MoveList['onPick']} */
  #onPick;

  /** @param {MoveList} list */
  draw(list) {
    this.#onPick = list.onPick;
    this.#build({ current: list.moves.length - 1, ...list, canPick: Boolean(list.onPick) });
  }

  /** Scrolls the list, and nothing around it, to the current move. */
  reveal() {
    const current = this.element.querySelector('[aria-current]');
    if (!(current instanceof HTMLElement)) return;
    this.element.scrollTop = current.offsetTop - (this.element.clientHeight - current.offsetHeight) / 2;
  }

  #build = whenChanged((/** @type {MoveList & { canPick: boolean }} */ { moves, current, badges, canPick }) => {
    const cells = moves.map((move, index) => {
      const badge = badges?.[index];
      const props = { class: 'move', 'aria-current': index === current && 'step' };
      const content = [
        moveText(move),
        badge && html('span', { class: `badge ${badge.kind}`, role: 'img', 'aria-label': badge.label, title: badge.label }, badge.sign),
      ];
      const onclick = () => this.#onPick?.(index);
      return canPick ? html('button', { ...props, onclick }, ...content) : html('span', props, ...content);
    });
    if (moves[0]?.side === 'black') cells.unshift(html('span', { class: 'move' }, '…'));
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
      html('li', {}, html('span', { class: 'number' }, `${row + 1}.`), cells[2 * row], cells[2 * row + 1]),
    );
    this.element.setAttribute('aria-label', t('moves.title'));
    const list = rows.length > 0 ? html('ol', {}, ...rows) : html('p', { class: 'empty' }, t('moves.none'));
    keepingFocus(this.element, () => fill(this.element, list));
    // Reading the layout now would hold up the board's answer to a tap.
    requestAnimationFrame(() => this.reveal());
  });
}
