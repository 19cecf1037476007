// Turns taps and drags on the board into gestures.

/** @import { Gesture, Shape } from '../core/types' */
/** @import { Pieces, Place } from './pieces.js' */

/** In pixels. A finger that wanders less than this is tapping. */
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
 * @param {HTMLElement} field
 * @param {() => Shape} shape
 * @param {Pieces} pieces
 * @param {(gesture: Gesture) => Promise<boolean>} report
 */
export function listenToPointer(field, shape, pieces, report) {
  /** @type {{ from: string, start: PointerEvent } | null} */
  let press = null;
  let dragged = false;
  let isOneFinger = false;

  field.addEventListener('pointerdown', (event) => {
    isOneFinger = event.isPrimary;
    if (!event.isPrimary || event.button !== 0) return;
    const from = pointOf(event);
    const isMovable = /** @type {HTMLElement} */ (event.target).classList.contains('movable');
    press = from && isMovable ? { from, start: event } : null;
    dragged = false;
  });

  addEventListener('pointermove', (event) => {
    if (!press || event.pointerId !== press.start.pointerId) return;
    const { clientX, clientY } = event;
    if (!dragged) {
      if (Math.hypot(clientX - press.start.clientX, clientY - press.start.clientY) < DRAG_THRESHOLD) return;
      dragged = true;
      report({ do: 'lift', point: press.from });
    }
    pieces.hold(press.from, pieces.placeOf(clientX, clientY));
  });

  /** @param {PointerEvent} event */
  async function release(event) {
    if (!press || event.pointerId !== press.start.pointerId) return;
    const { from } = press;
    press = null;
    if (!dragged) return;
    const to = pointNear(shape(), pieces.placeOf(event.clientX, event.clientY));
    if (event.type === 'pointerup' && to && to !== from) await report({ do: 'drag', from, to });
    pieces.letGo();
  }
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);
  // Chromium takes a quick drag for a fling, whatever `touch-action` says, and swallows the next tap.
  field.addEventListener('touchmove', (event) => dragged && event.preventDefault(), { passive: false });

  // A finger's tap is taken here: the click would come only after mouse events, hover and focus.
  field.addEventListener('touchend', (event) => {
    const [point, [{ clientX, clientY }]] = [pointOf(event), event.changedTouches];
    if (!point || dragged || !isOneFinger || !event.cancelable) return;
    if (pointNear(shape(), pieces.placeOf(clientX, clientY)) !== point) return;
    event.preventDefault();
    report({ do: 'tap', point });
  });
  field.addEventListener('click', (event) => {
    const point = pointOf(event);
    // A click from the keyboard or a screen reader has a `detail` of 0, and never ends a drag.
    if (point && !(dragged && event.detail > 0)) report({ do: 'tap', point });
  });
  field.addEventListener('contextmenu', (event) => event.preventDefault());
}
