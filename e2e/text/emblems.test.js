// Every rival has its own drawing, at the place where the emblem looks for it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { captures, read } from './catalogue.js';

test('the drawings are those of the rivals, in the order of ANIMALS', () => {
  const drawn = captures(read('art/rivals.svg'), /<g id="(\w+)"/g);
  assert.deepEqual(captures(read('widgets/emblem.js').match(/ANIMALS = \[([^\]]*)\]/)[1], /'(\w+)'/g), drawn);
  assert.deepEqual(captures(read('types.d.ts').match(/type Rival =([^;]*);/)[1], /"(\w+)"/g).sort(), drawn.sort());
});
