// Knows whether Rust still owes an answer, and has the page show it once that takes a while.

/** Work that ends sooner than this needs no sign. */
export const SLOW_MS = 300;

let unfinished = 0;
let slowTimer = 0;
/** @type {Array<() => void>} */
const waiting = [];

export const isWorking = () => unfinished > 0;

function finishOne() {
  if (--unfinished > 0) return;
  clearTimeout(slowTimer);
  document.body.classList.remove('busy');
  waiting.splice(0).forEach((resume) => resume());
}

/**
 * Counts the page as working until `work` has settled, and whoever awaited it has acted on it.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function working(work) {
  if (unfinished++ === 0) slowTimer = window.setTimeout(() => document.body.classList.add('busy'), SLOW_MS);
  const finish = () => setTimeout(finishOne);
  work.then(finish, finish);
  return work;
}

/** Waits until the work has ended that is under way, or that the current event goes on to start. */
export async function workDone() {
  await new Promise((resume) => setTimeout(resume));
  if (isWorking()) await new Promise((resume) => waiting.push(() => resume(null)));
}
