// Watches every finger and the mouse, on all screens. It supplies the clicks that a browser leaves
// out, and holds back those that `second-tap.js` does not count.

import { isOver } from './dom.js';
import { clickUnchecked, counts, endGesture, GESTURE_MS, isStray } from './second-tap.js';

/**
 * A finger or the mouse button, from going down to coming up.
 * @typedef {object} Press
 * @property {Element} control
 * @property {number} x where it went down
 * @property {number} y
 * @property {number} began
 * @property {number} ended
 * @property {boolean} isCrowded another finger was on the screen too
 * @property {boolean} isSpent it has acted already, or is no tap
 */

const CONTROLS = 'button, input, select, textarea, summary, label, a';
/** Fingers that land within this time of each other are a grip or a pinch. */
const TOGETHER_MS = 50;
/** A finger that has been down for longer than this when another lands is resting. */
const RESTING_MS = 400;
/** In pixels. A browser may give no click for a finger that has moved further. */
const STEADY = 8;

/** Those that are down, by pointer. @type {Map<number, Press>} */
const presses = new Map();
/** The last to come up, until its click arrives. @type {Press | null} */
let released = null;

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest(CONTROLS) ?? target;
}

/** @param {PointerEvent} event */
function onDown(event) {
  // A screen reader may act out a pointer that has no size. Its click is all that counts.
  if (event.width === 0 && event.height === 0) return;
  // The first finger of a touch tells that no other is down, even if an end was never reported.
  if (event.isPrimary) presses.clear();
  const { clientX: x, clientY: y, timeStamp: began } = event;
  const press = { control: controlOf(event), x, y, began, ended: began, isCrowded: presses.size > 0, isSpent: false };
  for (const other of presses.values()) {
    other.isCrowded = true;
    if (began - other.began < TOGETHER_MS) press.isSpent = other.isSpent = true;
    if (began - other.began > RESTING_MS) other.isSpent = true;
  }
  presses.set(event.pointerId, press);
}

/** @param {PointerEvent} event */
function onUp({ pointerId, pointerType, clientX: x, clientY: y, timeStamp }) {
  const press = presses.get(pointerId);
  if (!press) return;
  presses.delete(pointerId);
  released = Object.assign(press, { ended: timeStamp });
  const { control, began, isCrowded, isSpent } = press;
  // A finger that was down for the whole of this press is resting.
  for (const other of presses.values()) other.isSpent ||= other.began < began;
  // A point does not wait for its click, which would come only after mouse events, hover and focus.
  const needsClick = isCrowded || control.matches('[data-point]') || Math.hypot(x - press.x, y - press.y) > STEADY;
  if (!['touch', 'pen'].includes(pointerType) || !needsClick || isSpent) return;
  press.isSpent = true;
  const isStillOnIt = isOver(control, { x, y }, STEADY);
  if (!isStillOnIt || !control.matches(CONTROLS) || !counts(control, press)) return;
  if (control.matches('select, textarea, [type="text"]')) /** @type {HTMLElement} */ (control).focus();
  clickUnchecked(control);
}

/**
 * The press behind a mouse event. The keyboard and screen readers have none.
 * @param {MouseEvent} event
 */
function pressBehind({ detail, timeStamp }) {
  return detail > 0 && released && timeStamp - released.ended < GESTURE_MS ? released : null;
}

/**
 * A field takes the focus, and a drop-down list opens, before there is any click.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  const press = [...presses.values()].at(-1) ?? pressBehind(event);
  if (press && isStray(controlOf(event), press)) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const press = pressBehind(event);
  if (press) released = null;
  if (!press?.isSpent && counts(controlOf(event), press)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Says that a press has become a drag, so that its end is no tap.
 * @param {number} pointerId
 */
export function cancelTap(pointerId) {
  const press = presses.get(pointerId);
  if (press) press.isSpent = true;
  endGesture();
}

export function watchTaps() {
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  document.addEventListener('pointercancel', ({ pointerId }) => presses.delete(pointerId), true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
}
