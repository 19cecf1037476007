// Real fingers slip, rest on the screen, and pick pieces up from the hand.

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { RECORDED_GAME, turnsPlayed } from './harness/games.js';
import { appTest, until } from './harness/index.js';
import { touch } from './harness/touch.js';

const FRIENDS = { opponent: 'friend', firstColour: 'white' };

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const played = (app, ...turns) => until(async () => `${await turnsPlayed(app)}` === `${turns}`, `the turns ${turns}`);

async function slide(app, from, to) {
  await touch(app, 'touchStart', from);
  for (const part of [0.5, 1]) await touch(app, 'touchMove', { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  await touch(app, 'touchEnd');
  await app.settled();
}

appTest('a tap that slips inside its point or its button counts once', {}, async (app) => {
  const slip = ({ x, y }, pixels) => slide(app, { x, y }, { x, y: y - pixels });
  await app.newGame(FRIENDS);
  for (const [point, pixels] of [['d6', 12], ['d2', 16], ['b4', 20], ['f4', 20]]) await slip(await app.centre(point), pixels);
  await played(app, 'd6', 'd2', 'b4', 'f4');
  for (const pixels of [12, 20]) await slip(await middleOf(app.page.locator('[data-action="undo"]')), pixels);
  await played(app, 'd6', 'd2');
});

appTest('a finger that rests on the screen hinders no tap, and places nothing', {}, async (app) => {
  await app.newGame(FRIENDS);
  const resting = { id: 1, ...(await app.centre('a1')) };
  await touch(app, 'touchStart', resting);
  await pause(100);
  const undo = await middleOf(app.page.locator('[data-action="undo"]'));
  for (const place of [await app.centre('d6'), await app.centre('d2'), undo]) {
    await touch(app, 'touchStart', resting, { id: 2, ...place });
    await touch(app, 'touchEnd', { id: 2, ...place });
    await app.settled();
  }
  await touch(app, 'touchEnd');
  await app.tap('g7');
  await played(app, 'd6', 'g7');
});

appTest('a piece is dragged from the hand of the side to move', {}, async (app) => {
  const hand = (seat) => middleOf(app.page.locator(`.${seat} .hand .piece`).last());
  await app.newGame(FRIENDS);
  await slide(app, await hand('far'), await app.centre('a1'));
  await slide(app, await hand('near'), await middleOf(app.page.locator('#headline')));
  await slide(app, await hand('near'), await app.centre('d6'));
  await slide(app, await hand('far'), await app.centre('d6'));
  await slide(app, await hand('far'), await app.centre('d2'));
  await played(app, 'd6', 'd2');
  await until(async () => (await app.page.locator('#board .stand').count()) === 2);
  assert.equal(await app.page.locator('.held, .giving').count(), 0);
});

appTest('the chosen piece looks unlike the others that can move', {}, async (app) => {
  await app.newGame(FRIENDS, ...RECORDED_GAME.slice(0, 18));
  const [chosen, other] = await app.marked('movable');
  await app.tap(chosen);
  const ringOf = (point) =>
    app.point(point).evaluate((spot) => {
      const { borderTopColor, borderTopWidth, opacity } = getComputedStyle(spot, '::after');
      return { colour: borderTopColor, weight: parseFloat(borderTopWidth) * opacity };
    });
  const rings = [await ringOf(chosen), await ringOf(other)];
  assert.notEqual(rings[0].colour, rings[1].colour);
  assert.ok(rings[0].weight > 3 * rings[1].weight);
});
