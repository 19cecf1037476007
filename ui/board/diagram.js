// A picture of a board, for help pages and lists. It takes no input.

import { html } from '../core/dom.js';
import { arrow, at, engraving, gridLayer, gridPoint, piece } from './drawing.js';

/** @import { Mark, Shape, Side } from '../core/types' */

/**
 * @typedef {object} Picture
 * @property {string[]} [white]
 * @property {string[]} [black]
 * @property {Partial<Record<Mark, string[]>>} [marks]
 * @property {Array<[string, string]>} [arrows]
 * @property {string} [label] what a screen reader says; without it the picture is skipped
 */

/**
 * @param {Shape} shape
 * @param {Picture} [picture]
 */
export function diagram(shape, { white = [], black = [], marks = {}, arrows = [], label } = {}) {
  const { mill = [], ...rings } = marks;
  const spot = (/** @type {string} */ name, /** @type {string} */ className) =>
    ({ class: className, ...at(gridPoint(shape, name)) });
  const stand = (/** @type {Side} */ side) => (/** @type {string} */ name) =>
    html('span', spot(name, mill.includes(name) ? 'stand mill' : 'stand'), piece(side));
  const field = html(
    'span',
    { class: 'field' },
    engraving(shape),
    ...white.map(stand('white')),
    ...black.map(stand('black')),
    ...Object.entries(rings).flatMap(([mark, names]) =>
      names.map((name) => html('span', spot(name, `spot ${mark}`))),
    ),
    arrows.length > 0 && gridLayer(shape, 'arrows', ...arrows.map(([from, to]) => arrow(shape, from, to))),
  );
  const role = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' };
  return html('span', { class: 'board diagram', '--size': shape.size, ...role }, field);
}
