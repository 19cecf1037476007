// For the tests that need the service worker, which a `--dev` build lacks.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './app.js';
import { SITE } from './server.js';

/** Waits until the first visit has kept the site. */
export async function untilKept(app) {
  assert.ok(existsSync(join(SITE, 'service-worker.js')), 'This test needs the full build: scripts/build-web');
  const isKept = async () => {
    const chapters = performance.getEntriesByType('resource').filter(({ name }) => name.includes('/locales/'));
    const kept = await Promise.all(chapters.map(({ name }) => caches.match(name)));
    return navigator.serviceWorker.controller?.state === 'activated' && kept.every(Boolean);
  };
  await until(() => app.page.evaluate(isKept), 'the site to be kept');
}

/** Takes away the network, and the HTTP cache, which would hide a file that was not kept. */
export async function goOffline(app) {
  app.server.down = true;
  await (await app.devtools()).send('Network.clearBrowserCache');
  await app.context.setOffline(true);
}

export async function goOnline(app) {
  app.server.down = false;
  await app.context.setOffline(false);
}
