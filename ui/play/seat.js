// A player's bar: name, pieces in hand, the pile of pieces taken, and the clock.

import { piece } from '../board/drawing.js';
import { fill, html, setProps, whenChanged } from '../dom.js';
import { t } from '../text.js';
import { playerName, rivalOf } from '../words.js';

/** @import { Side, TableView } from '../types' */

/**
 * Adds or removes pieces at the end, so that the others lie still.
 * @param {HTMLElement} tray
 * @param {Side} side
 * @param {number} count
 * @param {string} labelKey
 */
function stock(tray, side, count, labelKey) {
  if (!tray.firstElementChild?.classList.contains(side)) tray.replaceChildren();
  while (tray.children.length > count) tray.lastElementChild?.remove();
  while (tray.children.length < count) tray.append(piece(side));
  setProps(tray, { 'aria-label': t(labelKey, { count }), 'data-count': count });
}

export class Seat {
  #token = html('span', { class: 'token', role: 'img' });
  #name = html('span', { class: 'who' });
  #hand = html('span', { class: 'tray hand', role: 'img' });
  #pile = html('span', { class: 'tray pile', role: 'img' });
  clock = html('span', { class: 'clock', role: 'timer', hidden: true });
  element = html('div', { class: 'seat' }, this.#token, this.#name, this.#hand, this.#pile, this.clock);

  /** @param {'near' | 'far'} place */
  constructor(place) {
    this.element.classList.add(place);
  }

  /**
   * @param {TableView} table
   * @param {Side} side
   */
  draw(table, side) {
    const { player, inHand, taken, flying } = table.seats[side];
    const rival = rivalOf(side);
    setProps(this.element, { 'data-side': side });
    this.element.classList.toggle('active', side === (table.outcome ? table.outcome.winner : table.toMove));
    this.element.classList.toggle('placed', inHand === 0);
    this.#drawName({ side, flying, name: playerName(player, side, table.seats[rival].player) });
    stock(this.#hand, side, inHand, 'seat.inHand');
    stock(this.#pile, rival, taken, 'seat.taken');
  }

  /**
   * @param {'hand' | 'pile'} name
   * @returns {DOMRect} the last piece of a tray, or its start if it is empty
   */
  trayEnd(name) {
    const tray = name === 'hand' ? this.#hand : this.#pile;
    const { left, top, height } = (tray.lastElementChild ?? tray).getBoundingClientRect();
    return new DOMRect(left, top, height, height);
  }

  #drawName = whenChanged((/** @type {{ side: Side, flying: boolean, name: string }} */ { side, flying, name }) => {
    fill(setProps(this.#token, { 'aria-label': t(`side.${side}`) }), piece(side));
    fill(this.#name, html('bdi', { class: 'name' }, name), flying && html('span', { class: 'tag' }, t('seat.flying')));
  });
}
