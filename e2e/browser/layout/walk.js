// Takes one open page through the languages, the sizes and the sizes of text.

import { findFaults } from './find-faults.js';
import { DEVICES, LANGUAGES, TEXT_SCALES } from './sizes.js';

/** Gives the page a device's size, its bars and a size of text, as the Android activity does. */
export async function becomeDevice(app, device, textScale = 1) {
  const { width, height } = app.page.viewportSize();
  if (width !== device.width || height !== device.height) await app.page.setViewportSize({ width: device.width, height: device.height });
  await app.page.evaluate(async ({ insets, textScale }) => {
    const { style } = document.documentElement;
    ['top', 'right', 'bottom', 'left'].forEach((side, index) => style.setProperty(`--inset-${side}`, `${insets[index]}px`));
    style.fontSize = `${100 * textScale}%`;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }, { insets: device.insets, textScale });
}

/** What `findFaults` finds on the screen as it stands. */
export const faultsOn = (app, device) => app.page.evaluate(findFaults, device);

/**
 * Runs a tour of `screens.js` in each language. Each of its screens, with all sections unfolded, is
 * given to `visit({ name, language, device, textScale })` at each size.
 */
export async function walk(app, open, visit, { languages = LANGUAGES, devices = DEVICES, textScales = TEXT_SCALES } = {}) {
  for (const language of languages) {
    const { preferences } = (await app.view()).settings;
    await app.arrange({ app: { do: 'backToGame' } }, { app: { do: 'prefer', preferences: { ...preferences, language } } });
    await open(app, async (name) => {
      await app.idle();
      await app.page.evaluate(() => document.querySelectorAll('dialog details').forEach((details) => (details.open = true)));
      const before = app.page.viewportSize();
      for (const device of devices) {
        for (const textScale of textScales) {
          await becomeDevice(app, device, textScale);
          await visit({ name, language, device, textScale });
        }
      }
      await becomeDevice(app, { ...before, insets: [0, 0, 0, 0] });
    });
  }
}
