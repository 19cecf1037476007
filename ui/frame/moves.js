// The move list.

import { fill, html, whenChanged } from '../core/dom.js';
import { t } from '../core/text.js';
import { moveText } from '../core/words.js';

/** @import { MoveView } from '../core/types' */

export class Moves {
  element = html('div', { class: 'moves', role: 'region', tabindex: 0 });

  draw = whenChanged((/** @type {MoveView[]} */ moves) => {
    const cells = moves.map((move, index) => html('span', { class: 'move', 'aria-current': index === moves.length - 1 && 'step' }, moveText(move)));
    if (moves[0]?.side === 'black') cells.unshift(html('span', { class: 'move' }, '…'));
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
      html('li', {}, html('span', { class: 'number' }, `${row + 1}.`), cells[2 * row], cells[2 * row + 1]),
    );
    this.element.setAttribute('aria-label', t('moves.title'));
    fill(this.element, rows.length > 0 ? html('ol', {}, ...rows) : html('p', { class: 'empty' }, t('moves.none')));
    // Reading the layout now would hold up the board's answer to a tap.
    requestAnimationFrame(() => (this.element.scrollTop = this.element.scrollHeight));
  });
}
