import assert from 'node:assert/strict';
import { dragTurn, playToTheEnd, RECORDED_GAME, turnsPlayed } from './harness/games.js';
import { appTest } from './harness/index.js';
import { goOffline, untilKept } from './harness/offline.js';

const WAYS = { tap: (app, turn) => app.play(turn), drag: dragTurn };

async function reopenOffline(app) {
  await untilKept(app);
  await goOffline(app);
  await app.reload();
}

for (const [size, way, network] of [
  ['phone', 'tap', 'online'],
  ['phone', 'drag', 'offline'],
  ['tablet', 'tap', 'offline'],
  ['tablet', 'drag', 'online'],
]) {
  const options = { size, serviceWorker: network === 'offline', motion: size === 'phone' && way === 'tap' };
  appTest(`two players play a whole game by ${way} on a ${size}, ${network}`, options, async (app) => {
    if (network === 'offline') await reopenOffline(app);
    await app.newGame({ opponent: 'friend', firstColour: 'white' });
    for (const turn of RECORDED_GAME) await WAYS[way](app, turn);

    assert.deepEqual(await turnsPlayed(app), RECORDED_GAME);
    assert.equal((await app.pieces('white')).length, 2);
    await app.sees(/Black wins/);
  });
}

appTest('a whole game against the computer, offline', { serviceWorker: true }, async (app) => {
  await reopenOffline(app);
  await app.newGame({ level: 'hard', colour: 'white' });
  assert.equal((await playToTheEnd(app)).winner, 'black');
});

appTest('a drag that is dropped off the lines, or interrupted, moves nothing', {}, async (app) => {
  await app.newGame({ opponent: 'friend' }, ...RECORDED_GAME.slice(0, 18));
  const before = await app.pieces('white');
  await app.drag('g1', 'c5');
  await app.finger('touchStart', await app.centre('g1'));
  await app.finger('touchMove', await app.centre('d1'));
  await app.finger('touchCancel');
  await app.settled();
  assert.deepEqual(await app.pieces('white'), before);

  await app.drag('g1', 'd1');
  assert.equal((await turnsPlayed(app)).at(-1), 'g1-d1');
});
