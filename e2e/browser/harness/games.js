// Whole games for tests to play.

import { readFileSync } from 'node:fs';

const expected = readFileSync(new URL('../../../reference/records/expected.tsv', import.meta.url), 'utf8');

/** A standard game with mills, slides and flights, in which Black leaves White two pieces. */
export const RECORDED_GAME = expected.match(/^tagged\.pgn\tgame\t(.*)$/m)[1].split(' ');

/** A file as the app stores it, as text. */
export const fixture = (name) => readFileSync(new URL(`../../../crates/session/tests/fixtures/${name}`, import.meta.url), 'utf8');

const SAVED = JSON.parse(fixture('game-1.json'));

/** A `game.json` in which the player has three pieces, and loses at once unless one of them flies to g1. */
export const MUST_BLOCK = {
  ...SAVED,
  details: {
    ...SAVED.details,
    seating: { players: { white: { kind: 'human', name: '' }, black: { kind: 'computer', level: 'hard' } }, near: 'white' },
  },
  game: { ...SAVED.game, start: 'W../.W./..W/...B.B/.../.../BB. w 0 0 0', turns: '' },
  pending: null,
  clock: null,
};

/** Plays a turn with a finger: a slide or flight is dragged, and the rest is tapped. */
export async function dragTurn(app, turn) {
  const [move, ...captures] = turn.split('x');
  const [from, to] = move.split('-');
  await (to ? app.drag(from, to) : app.tap(from));
  for (const capture of captures) await app.tap(capture);
}

/** Taps the first point that the board offers until the game ends, and returns the outcome. */
export async function playToTheEnd(app) {
  for (;;) {
    await app.idle();
    const { outcome } = (await app.view()).table;
    if (outcome) return outcome;
    const board = Object.entries(await app.board());
    const offered = ['removable', 'target', 'placeable', 'movable'].flatMap((mark) =>
      board.filter(([, { marks }]) => marks.includes(mark)),
    );
    await app.tap(offered[0][0]);
  }
}

/** The turns played so far, in notation. */
export async function turnsPlayed(app) {
  return (await app.view()).table.moves.map((move) => move.text);
}
