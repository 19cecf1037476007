// Whole games for tests to play.

import { readFileSync } from 'node:fs';

const expected = readFileSync(new URL('../../../reference/records/expected.tsv', import.meta.url), 'utf8');

/** A standard game with mills, slides and flights, in which Black leaves White two pieces. */
export const RECORDED_GAME = expected.match(/^tagged\.pgn\tgame\t(.*)$/m)[1].split(' ');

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
