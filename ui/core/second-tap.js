// Decides whether a tap counts. A second tap at the same place belongs to the first one's gesture, and
// counts only if the control there still means what it did, as Undo or a step through a game does.

import { isOver } from './dom.js';
import { isWorking, SLOW_MS, workDone } from './work.js';

/** @import { Press } from './taps.js' */

/** The longest pause between two taps of one gesture. */
export const GESTURE_MS = 450;
/** In pixels. It is less than the distance between two points of the smallest board. */
const SAME_PLACE = 32;

/**
 * The tap or key press that began a gesture.
 * @typedef {object} FirstTap
 * @property {Element} control
 * @property {Element | null} screen
 * @property {string | null} meaning null once it must not be repeated
 * @property {Press | null} press null for the keyboard and screen readers
 * @property {number} endedAt
 * @property {boolean} isAnswered
 * @property {number} repeats how many more came before the answer did
 */

/** @type {FirstTap | null} */
let first = null;
let isUnchecked = false;
let boardRevision = () => 0;

/** @param {() => number} revision gives a number that changes whenever the live board does */
export function followBoard(revision) {
  boardRevision = revision;
}

/** Makes the control that was just pressed ignore the rest of the gesture, although it looks the same. */
export function ignoreRepeats() {
  if (first) first.meaning = null;
}

/** Whatever is tapped next begins a gesture of its own. */
export function endGesture() {
  first = null;
}

/** @param {Element} control */
const screenOf = (control) => control.closest('dialog, main');

/**
 * All that tells a player what a control does. A redraw may replace the element and keep its meaning.
 * @param {Element} control
 */
function meaningOf(control) {
  const attributes = ['class', 'name', 'value', 'aria-label', 'aria-disabled', 'aria-pressed'].map((name) => control.getAttribute(name));
  const isOn = control.matches('[type="checkbox"]:checked, [open] > summary');
  const sign = control.matches('button') && control.querySelector('[aria-label]')?.getAttribute('aria-label');
  const words = control.matches('button') && (control.closest('li') ?? control).textContent;
  const scene = screenOf(control)?.getAttribute('data-activity');
  return JSON.stringify([control.tagName, /** @type {HTMLElement} */ (control).dataset, attributes, isOn, sign, words, scene]);
}

/**
 * @param {FirstTap} tap
 * @param {Element} control
 */
const meansTheSame = (tap, control) => screenOf(control) === tap.screen && meaningOf(control) === tap.meaning;

/** @param {FirstTap} tap */
const isUnanswered = (tap) => !tap.isAnswered && isWorking();

/**
 * Whether a press was meant for something beside the first control, such as the next point of the board.
 * @param {FirstTap} tap
 * @param {Element} control
 * @param {Press} press
 */
function isOnNeighbour(tap, control, press) {
  const isStillThere = tap.press !== null && screenOf(control) === tap.screen && isOver(tap.control, tap.press, 1);
  return isStillThere && !isOver(tap.control, press);
}

/**
 * @param {FirstTap} tap
 * @param {Element} control
 * @param {Press | null} press
 */
function isSameGesture(tap, control, press) {
  if (!press) return control === tap.control && isUnanswered(tap);
  if (!tap.press || (press.began - tap.endedAt > GESTURE_MS && !isUnanswered(tap))) return false;
  const isNear = Math.hypot(press.x - tap.press.x, press.y - tap.press.y) <= SAME_PLACE;
  return control === tap.control || (isNear && !isOnNeighbour(tap, control, press));
}

/**
 * Whether a press lands on something that has appeared or changed since its gesture began.
 * @param {Element} control
 * @param {Press} press
 */
export function isStray(control, press) {
  return first !== null && isSameGesture(first, control, press) && !meansTheSame(first, control);
}

/**
 * The button that a tap was made on, as it stands after the answer, if the player could press it again.
 * @param {FirstTap} tap
 */
function buttonAgain(tap) {
  const topmost = [...document.querySelectorAll('main, dialog[open]')].at(-1);
  if (topmost !== tap.screen) return undefined;
  if (!tap.press && tap.control.isConnected) return tap.control;
  return [...topmost.querySelectorAll('button')].find((button) => meansTheSame(tap, button));
}

/**
 * Marks the control as busy while its answer is slow, and then makes up for the repeats that waited.
 * @param {Element} control
 * @param {Press | null} press
 * @param {number} repeats
 */
async function begin(control, press, repeats) {
  const endedAt = press?.ended ?? 0;
  const tap = { control, screen: screenOf(control), meaning: meaningOf(control), press, endedAt, isAnswered: false, repeats };
  const revision = boardRevision();
  first = tap;
  const slow = setTimeout(() => isWorking() && control.matches('button') && control.setAttribute('aria-busy', 'true'), SLOW_MS);
  await workDone();
  clearTimeout(slow);
  tap.isAnswered = true;
  // A player who has been kept waiting may tap again just as the answer appears.
  if (control.hasAttribute('aria-busy')) tap.endedAt = performance.now();
  control.removeAttribute('aria-busy');
  // Work that left the board as it was, such as an export, is not done twice.
  const button = first === tap && tap.repeats > 0 && boardRevision() !== revision && buttonAgain(tap);
  if (!button) return;
  begin(button, press && { ...press, ended: tap.endedAt }, tap.repeats - 1);
  clickUnchecked(button);
}

/**
 * Clicks a control for a tap that is known to count.
 * @param {Element} control
 */
export function clickUnchecked(control) {
  isUnchecked = true;
  /** @type {HTMLElement} */ (control).click();
  isUnchecked = false;
}

/**
 * Whether a tap may act now. One that comes before the answer to the last is settled after that answer.
 * @param {Element} control
 * @param {Press | null} press null for the keyboard and screen readers, which are never taken for strays
 */
export function counts(control, press) {
  const isButton = control.matches('button');
  if (isUnchecked || !(press || isButton)) return true;
  if (first && isSameGesture(first, control, press)) {
    first.endedAt = Math.max(first.endedAt, press?.ended ?? 0);
    if (press && !meansTheSame(first, control)) return false;
    if (isButton && isUnanswered(first)) {
      first.repeats += 1;
      return false;
    }
  }
  begin(control, press, 0);
  return true;
}
