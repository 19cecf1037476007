// Starts the app.

import { setProps } from './core/dom.js';
import { act, currentView, onView, start } from './core/requests.js';
import { prepareSound, unlockSound } from './core/sound.js';
import { mountNotices } from './frame/notices.js';
import { mountFrame } from './frame/screen.js';
import { stageOf } from './stages.js';

const darkSystem = matchMedia('(prefers-color-scheme: dark)');

function applyLook() {
  const { look, scheme } = currentView().settings.preferences;
  const system = darkSystem.matches ? 'dark' : 'light';
  setProps(document.documentElement, { 'data-look': look, 'data-scheme': scheme === 'system' ? system : scheme });
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function main() {
  await start();
  const drawers = [applyLook, mountFrame(byId('play'), stageOf), mountNotices(byId('notices'))];
  for (const draw of drawers) {
    draw(currentView());
    onView(draw);
  }
  darkSystem.addEventListener('change', applyLook);
  const reportAway = () => act({ app: { do: 'setAway', away: document.hidden } });
  document.addEventListener('visibilitychange', reportAway);
  // The app's session outlives a reload, and the page before this one said "away" as it left.
  reportAway();
  const wantsSound = () => currentView().settings.preferences.sound;
  requestAnimationFrame(() => setTimeout(() => wantsSound() && prepareSound()));
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => wantsSound() && unlockSound(), true);
  }
}

main();
