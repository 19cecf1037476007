import assert from 'node:assert/strict';
import { turnsPlayed } from './harness/games.js';
import { appTest, until } from './harness/index.js';
import { withPrelude } from './harness/server.js';

const thinkers = (app) => app.page.workers().filter((worker) => worker.url().endsWith('think-worker.js'));

appTest('undo answers while the computer thinks, and stops it', {}, async (app) => {
  app.server.intercept = withPrelude('think-worker.js', 'addEventListener("message", () => { for (;;); })');
  await app.tap('d6');
  await until(() => thinkers(app).length === 1);
  await app.press('Undo');
  assert.deepEqual(await app.pieces('white'), []);
  await until(() => thinkers(app).length === 0);

  app.server.intercept = null;
  await app.tap('d2');
  await app.idle();
  assert.equal((await app.pieces('black')).length, 1);
});

appTest('the computer rests while the page is hidden, and then carries on', {}, async (app) => {
  const setHidden = (hidden) =>
    app.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await app.tap('d6');
  await app.idle();
  assert.deepEqual(await turnsPlayed(app), ['d6']);

  await setHidden(false);
  await app.idle();
  assert.equal((await app.pieces('black')).length, 1);
});

const withoutVectors = ({ server }) => (server.intercept = withPrelude('session-worker.js', 'WebAssembly.validate = () => false'));

for (const [variant, prepare] of [['simd'], ['plain', withoutVectors]]) {
  appTest(`a browser fetches only the WebAssembly that it can run: ${variant}`, { prepare }, async (app) => {
    await app.tap('d6');
    await app.idle();
    assert.equal((await app.pieces('black')).length, 1);
    const fetched = app.server.log.flatMap(({ file }) => file.match(/^merels-(\w+)\..*\.wasm/)?.[1] ?? []);
    assert.deepEqual(fetched, [variant]);
  });
}

appTest('a worker that fails is reported, and the game is kept', { expectedErrors: /out of order/ }, async (app) => {
  app.server.intercept = withPrelude('think-worker.js', 'throw new Error("out of order")');
  await app.point('d6').tap();
  await app.sees(/out of order/);
  await app.checkAccessibility();

  app.server.intercept = null;
  await Promise.all([app.page.waitForEvent('load'), app.page.getByRole('button', { name: 'Start again' }).tap()]);
  await app.ready();
  await app.idle();
  assert.deepEqual(await app.pieces('white'), ['d6']);
  assert.equal((await app.pieces('black')).length, 1);
});
