// A program that the scripts download is kept only if it has the pinned checksum.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

const INSTALL = join(import.meta.dirname, '../../scripts/lib/install.sh');
const GENUINE = 'the genuine program';

function download(t, content) {
  const folder = mkdtempSync(join(tmpdir(), 'merels-download-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'published'), content);
  const checksum = createHash('sha256').update(GENUINE).digest('hex');
  const values = [pathToFileURL(join(folder, 'published')).href, checksum, join(folder, 'tools/program')];
  const result = spawnSync('bash', ['-ec', 'source "$0"; download "$@"', INSTALL, ...values], { encoding: 'utf8' });
  return { ...result, tools: join(folder, 'tools') };
}

test('a download with the right checksum is installed', (t) => {
  const { status, tools } = download(t, GENUINE);
  assert.equal(status, 0);
  assert.equal(readFileSync(join(tools, 'program'), 'utf8'), GENUINE);
});

test('any other download is refused, and nothing of it stays', (t) => {
  const { status, stderr, tools } = download(t, 'something else');
  assert.equal(status, 1);
  assert.match(stderr, /does not have the SHA-256 checksum/);
  assert.deepEqual(readdirSync(tools), []);
});
