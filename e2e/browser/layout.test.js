// No word is covered, clipped or off screen: on every screen, at every size, with the system's bars.
// The sizes are shared out among three to five languages. All of them in some languages: MERELS_LAYOUT=fa,ru
// One area alone: node --test --test-name-pattern='tour: learn/' e2e/browser/layout.test.js
// One tour alone: node --test --test-name-pattern='tour: learn/history' e2e/browser/layout.test.js

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appTest } from './harness/index.js';
import { covering, everything } from './layout/plan.js';
import { TOURS } from './layout/screens.js';
import { DEVICES } from './layout/sizes.js';
import { becomeDevice, faultsOn, walk } from './layout/walk.js';

const planFor = (area) => (process.env.MERELS_LAYOUT ? everything(process.env.MERELS_LAYOUT.split(',')) : covering(area));

/** Painting at every size would take longer than the check itself. */
const prepare = ({ context }) =>
  context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('*, ::before, ::after, ::backdrop { background: none !important; box-shadow: none !important; will-change: auto !important }');
    sheet.insertRule('html, dialog { opacity: 0 }');
    document.adoptedStyleSheets = [sheet];
  });

for (const [tour, { area, options = {}, run }] of Object.entries(TOURS)) {
  appTest(`every word can be read on the tour: ${area}/${tour}`, { ...options, prepare }, async (app) => {
    const places = {};
    const check = async ({ name, language, device, textScale }) => {
      for (const fault of await faultsOn(app, device)) {
        (places[`${name} (${language}): ${fault}`] ??= []).push(textScale > 1 ? `${device.name} large` : device.name);
      }
    };
    // The picture of a failure needs the paint.
    await walk(app, run, check, planFor(area)).finally(() => app.page.evaluate(() => void (document.adoptedStyleSheets = [])));
    assert.deepEqual(Object.entries(places).map(([fault, where]) => `${fault} @ ${where.join(', ')}`), []);
  });
}

test('a screen meets every size, and the smallest with large text in every language', () => {
  for (const [area, screen] of [['settings', 'settings'], ['home', 'path'], ['play', 'hint']]) {
    const plan = covering(area);
    const visits = plan.languages.map((language) => plan.visits(screen, language));
    assert.deepEqual(new Set(visits.flat().map(({ device }) => device)), new Set(DEVICES));
    for (const own of visits) assert.ok(own.length > 2 && own.some(({ device, textScale }) => device.name === '320x568' && textScale > 1));
  }
});

appTest('the check finds each kind of fault', { prepare }, async (app) => {
  const [device] = DEVICES;
  await becomeDevice(app, device);
  for (const [fault, selector, style] of [
    [/^clipped: Tap a dot/, '#detail', 'height: 6px; min-height: 0; overflow: hidden'],
    [/^clipped: Snail/, '.far .name', 'width: 20px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis'],
    [/^covered: Your turn/, '.panel', 'position: fixed; inset: 0'],
    [/^covered: the point g7/, '.panel', 'position: fixed; inset: 0 0 50% 80%'],
    [/^off screen: Your turn/, '#headline', 'position: fixed; top: 0; margin: 0'],
    [/^spills out: Undo/, '[data-action="undo"] span', 'position: relative; left: 40px'],
    [/^broken in two: piece/, '#headline', 'width: 30px'],
  ]) {
    const restyle = (style) => app.page.locator(selector).evaluate((element, style) => (element.style.cssText = style), style);
    await restyle(style);
    assert.ok((await faultsOn(app, device)).some((found) => fault.test(found)), String(fault));
    await restyle('');
  }
});
