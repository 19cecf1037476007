// ESLint holds the direction of the imports among the UI's folders.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';

const eslint = new ESLint({ cwd: fileURLToPath(new URL('../..', import.meta.url)) });

async function isRefused(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId === 'ui/import-order');
}

test('a folder may import those before it', async () => {
  assert.equal(await isRefused('ui/frame/new.js', "import '../core/dom.js'; import './seat.js';"), false);
  assert.equal(await isRefused('ui/features/play/new.js', "import '../settings/settings.js';"), false);
});

test('an import of a later folder is refused in every form', async () => {
  for (const [path, code] of [
    ['ui/core/new.js', "import '../widgets/sheet.js';"],
    ['ui/frame/new.js', "export * from '../stages.js';"],
    ['ui/features/settings/new.js', "await import('../play/game.js');"],
    ['ui/widgets/new.js', "/** @import { Stage } from '../frame/stage.js' */"],
  ]) {
    assert.ok(await isRefused(path, code), `${path}: ${code}`);
  }
});

test('a folder that has no place in the order is refused', async () => {
  assert.ok(await isRefused('ui/features/unlisted/new.js', ''));
});
