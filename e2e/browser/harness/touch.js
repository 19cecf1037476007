// Input that has to be quick, or that takes several fingers.

import { until } from './app.js';
import { pauseBeforeTap } from './in-page.js';

const PRESS_MS = 30;

/** Waits for the session's answers, and for the page to have acted on them. */
async function drawn(app) {
  if (await app.page.evaluate(() => window.probe.held)) return;
  await app.settled();
  await until(() => app.page.evaluate(() => new Promise((done) => setTimeout(() => done(window.probe.unanswered === 0), 20))));
}

/**
 * Taps or clicks each target: a locator, a place, or `'again'` for the last place. The events are
 * stamped `gap` ms apart, so that they are as quick on a busy machine as on an idle one.
 */
export async function quickTaps(app, targets, gap = 150) {
  await targets[0].evaluate?.(pauseBeforeTap);
  const devtools = await app.devtools();
  const places = [];
  for (const target of targets) {
    const box = await target.boundingBox?.();
    places.push(box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : target === 'again' ? places.at(-1) : target);
  }
  const start = Date.now();
  for (const [index, place] of places.entries()) {
    const [down, up] = [0, PRESS_MS].map((after) => (start + index * gap + after) / 1000);
    await until(() => Date.now() >= down * 1000);
    if (app.touch) {
      await app.finger('touchStart', place, down);
      await app.finger('touchEnd', undefined, up);
    } else {
      const click = { ...place, button: 'left', clickCount: index + 1 };
      await devtools.send('Input.dispatchMouseEvent', { ...click, type: 'mousePressed', timestamp: down });
      await devtools.send('Input.dispatchMouseEvent', { ...click, type: 'mouseReleased', timestamp: up });
    }
    await drawn(app);
  }
  app.lastPoint = null;
}

/** Keeps all requests from the session while `act` runs, as if it were slow. */
export async function holdAnswers(app, act) {
  await app.page.evaluate(() => (window.probe.held = []));
  await act();
  await app.page.evaluate(() => {
    const { held } = window.probe;
    window.probe.held = null;
    held.forEach((send) => send());
  });
  await drawn(app);
}

/** Sends a real touch event. For `touchEnd`, `fingers` are those that lift; otherwise, all that are down. */
export async function touch(app, type, ...fingers) {
  await (await app.devtools()).send('Input.dispatchTouchEvent', { type, touchPoints: fingers });
}
