// Counts the clocks down between views. Rust decides when one has run out.

import { setProps } from '../core/dom.js';
import { SIDES } from '../core/player.js';
import { act } from '../core/requests.js';

/** @import { Side, View } from '../core/types' */

const LOW_MILLIS = 20_000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @param {HTMLElement} face
 * @param {number} millis
 */
function show(face, millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  face.classList.toggle('low', millis <= LOW_MILLIS);
}

/**
 * @param {View} view
 * @param {(side: Side) => HTMLElement} faceOf
 */
export function drawClocks({ activity, board }, faceOf) {
  clearTimeout(timer);
  const game = activity.kind === 'game' ? activity : null;
  for (const side of SIDES) {
    setProps(faceOf(side), { hidden: !game?.clock });
    if (game?.clock) show(faceOf(side), game.clock.millisLeft[side]);
  }
  if (!game?.clock || !game.clockRunning) return;
  const end = performance.now() + game.clock.millisLeft[board.toMove];
  const tick = () => {
    const millis = end - performance.now();
    show(faceOf(board.toMove), millis);
    if (millis > 0) timer = setTimeout(tick, (millis % 1000) + 5);
    else act({ app: { do: 'look' } });
  };
  tick();
}
