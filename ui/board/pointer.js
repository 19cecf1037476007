// Turns taps and drags on the board into gestures.

import { isOver } from '../core/dom.js';
import { cancelTap } from '../core/taps.js';

/** @import { Gesture, Shape, Side } from '../core/types' */
/** @import { Pieces, Place } from './pieces.js' */

/** In pixels. A piece stays where it is under a finger that wanders less than this. */
const DRAG_THRESHOLD = 9;
/** In grid units. */
const DROP_REACH = 0.75;

/** @param {Event} event */
export function pointOf(event) {
  return event.target instanceof HTMLElement ? event.target.dataset.point : undefined;
}

/**
 * @param {Shape} shape
 * @param {Place} place
 */
function pointNear(shape, place) {
  const distance = (/** @type {Place} */ { x, y }) => Math.hypot(x - place.x, y - place.y);
  const near = shape.points.filter((point) => distance(point) <= DROP_REACH);
  return near.sort((a, b) => distance(a) - distance(b))[0]?.name;
}

/**
 * A press on something that can be dragged.
 * @typedef {object} Grip
 * @property {PointerEvent} start
 * @property {HTMLElement} source a point with a movable piece, or a seat whose `data-hand` names a side
 * @property {boolean} isMoving the piece follows the finger
 * @property {boolean} hasLeft the finger has left its point, so this is no tap that slipped
 */

/**
 * @param {HTMLElement} field
 * @param {() => Shape} shape
 * @param {Pieces} pieces
 * @param {(gesture: Gesture) => Promise<boolean>} report
 */
export function listenToPointer(field, shape, pieces, report) {
  /** @type {Grip | null} */
  let grip = null;

  addEventListener('pointerdown', (event) => {
    const source = /** @type {Element} */ (event.target).closest('button, [data-hand]');
    const isDraggable = source instanceof HTMLElement && source.matches('.movable, [data-hand]');
    // A finger that merely rests on a piece gives way to a later one.
    if (!isDraggable || event.button !== 0 || grip?.hasLeft) return;
    if (grip?.isMoving) putDown(grip);
    grip = { start: event, source, isMoving: false, hasLeft: false };
  });

  addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    if (pointerId !== grip?.start.pointerId) return;
    grip.isMoving ||= Math.hypot(x - grip.start.clientX, y - grip.start.clientY) >= DRAG_THRESHOLD;
    if (!grip.isMoving) return;
    const { point, hand } = grip.source.dataset;
    if (point) pieces.hold(point, pieces.placeOf(x, y));
    if (hand) pieces.holdFromHand(/** @type {Side} */ (hand), pieces.placeOf(x, y));
    grip.source.classList.toggle('giving', Boolean(hand));
    if (grip.hasLeft || isOver(grip.source, { x, y })) return;
    grip.hasLeft = true;
    cancelTap(pointerId);
    if (point) report({ do: 'lift', point });
    // Where a side may place or slide, a tap would move the piece that is chosen.
    else if (field.querySelector('.selected')) report({ do: 'release' });
  });

  /** @param {Grip} ended */
  function putDown({ source }) {
    source.classList.remove('giving');
    pieces.letGo();
  }

  /** @param {PointerEvent} event */
  async function release(event) {
    if (event.pointerId !== grip?.start.pointerId) return;
    const ended = grip;
    grip = null;
    if (!ended.isMoving) return;
    const { point: from, hand } = ended.source.dataset;
    const isDropped = ended.hasLeft && event.type === 'pointerup';
    const to = isDropped && pointNear(shape(), pieces.placeOf(event.clientX, event.clientY));
    if (to && from && to !== from) await report({ do: 'drag', from, to });
    if (to && hand) await report({ do: 'tap', point: to });
    putDown(ended);
  }
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);

  // Chromium takes a quick drag for a fling, whatever `touch-action` says, and swallows the next tap.
  const keepFromBrowser = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  field.addEventListener('touchmove', keepFromBrowser, { passive: false });
  // `core/taps.js` has clicked the point by now, so the browser need not act out a mouse.
  field.addEventListener('touchend', keepFromBrowser);
  field.addEventListener('contextmenu', keepFromBrowser);
  field.addEventListener('click', (event) => {
    const point = pointOf(event);
    if (point) report({ do: 'tap', point });
  });
}
