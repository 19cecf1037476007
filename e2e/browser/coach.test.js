// The coach: a hint, a warning, and the review of a game.

import assert from 'node:assert/strict';
import { MUST_BLOCK, RECORDED_GAME, turnsPlayed } from './harness/games.js';
import { appTest } from './harness/index.js';

const arrows = (app) => app.page.locator('.advice .arrow').count();

appTest('a hint shows a move and says why', { size: 'tiny', files: { 'game.json': MUST_BLOCK } }, async (app) => {
  await app.press('Hint');
  await app.sees('It blocks a mill.');
  assert.equal(await arrows(app), 1);
  await app.checkAccessibility();

  const [, from] = (await app.page.locator('#announcer').textContent()).match(/Hint: move (\w\d) to g1/);
  await app.play(`${from}-g1`);
  assert.equal(await arrows(app), 0);
});

const withWarnings = { 'game.json': MUST_BLOCK, 'settings.json': { format: 1, preferences: { warnings: true } } };

appTest('a warning is heeded, then ignored, and the game is reviewed', { files: withWarnings }, async (app) => {
  await app.play('a7-b2');
  await app.sees('Your rival can close a mill here and win.');
  await app.checkAccessibility();
  await app.press('Take it back');
  assert.deepEqual(await turnsPlayed(app), []);

  await app.play('a7-b2');
  await app.press('Keep my move');
  await app.sees('Fox wins');

  await app.press('Review');
  await app.sees('You made a mistake');
  await app.checkAccessibility();
  await app.press('Try again');
  await app.play('a7-c3');
  await app.sees('Not that one');

  await app.press('Better');
  const [, from] = (await app.page.locator('#headline').textContent()).match(/^Better was (\w\d)–g1$/);
  await app.press('Try again');
  await app.play(`${from}-g1`);
  await app.sees('Yes, that is better!');
  await app.act('back');
  await app.sees('Fox wins');
});

appTest('a game from the empty board is reviewed from its replay', { size: 'desktop', scheme: 'dark' }, async (app) => {
  await app.newGame({ opponent: 'friend' }, ...RECORDED_GAME.slice(0, 14), { play: { do: 'resign', side: 'white' } });
  for (const action of ['gameMenu', 'replay', 'more', 'review']) await app.act(action);
  await app.page.getByRole('img', { name: /graph of who stood better/ }).waitFor();
  assert.notEqual(await app.page.locator('#play .moves').getByRole('img', { name: 'changed the result' }).count(), 0);

  await app.press('Key moves');
  assert.ok([2, 3].includes(await app.page.locator('.key-move').count()));
  await app.checkAccessibility();
  await app.act('showMe');
  await app.page.locator('#headline', { hasText: 'Better was' }).waitFor();

  await app.page.keyboard.press('Home');
  await app.sees('Before the first move');
  await app.act('back');
  await app.page.getByRole('heading', { name: 'Replay' }).waitFor();
});
