// The board by keyboard: arrows move across it, and Escape drops the chosen piece.

import { gridPoint } from './drawing.js';
import { pointOf } from './pointer.js';

/** @import { Gesture, GridPoint, Shape } from '../core/types' */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The next point straight ahead or, if there is none, the nearest that lies that way.
 * @param {Shape} shape
 * @param {GridPoint} from
 * @param {[number, number]} direction
 * @returns {GridPoint | undefined}
 */
function pointToward(shape, from, [dx, dy]) {
  const ahead = (/** @type {GridPoint} */ { x, y }) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = (/** @type {GridPoint} */ { x, y }) => Math.abs((x - from.x) * dy + (y - from.y) * dx);
  const candidates = shape.points.filter((point) => ahead(point) > 0);
  return candidates.sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b))[0];
}

/**
 * @param {HTMLElement} field
 * @param {() => Shape} shape
 * @param {(gesture: Gesture) => Promise<boolean>} report
 */
export function listenToKeys(field, shape, report) {
  field.addEventListener('keydown', (event) => {
    const [name, direction] = [pointOf(event), DIRECTIONS[event.key]];
    if (!name || !direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = pointToward(shape(), gridPoint(shape(), name), direction);
    if (next) /** @type {HTMLElement} */ (field.querySelector(`[data-point="${next.name}"]`)).focus();
  });
  addEventListener('keydown', (event) => {
    const canDrop = field.querySelector('.selected') && !document.querySelector('dialog[open]');
    if (event.key === 'Escape' && canDrop) report({ do: 'release' });
  });
}
