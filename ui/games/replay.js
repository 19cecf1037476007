// A replay: steps through a game on the live board.

import { act, currentView } from '../app.js';
import { openReview } from '../coach/review.js';
import { html } from '../dom.js';
import { Moves } from '../play/moves.js';
import { openGameRules } from '../sheets/game-rules.js';
import { LONGEST_NAME, openNewGame } from '../sheets/new-game.js';
import { openSheet } from '../sheets/sheet.js';
import { t } from '../text.js';
import { outcomeText, spokenMove } from '../words.js';
import { exportGame } from './export.js';
import { resumeLibrary } from './library.js';
import { tiles } from './parts.js';

/** @import { Action } from '../play/actions.js' */
/** @import { MoveList } from '../play/moves.js' */
/** @import { Stage } from '../play/stage.js' */
/** @import { Choices, ReplayCommand, ReplayView, TableView, View } from '../types' */

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = { ArrowLeft: () => step(-1), ArrowRight: () => step(1), Home: () => goTo(0), End: () => goTo(2 ** 31 - 1) };

/** @param {Extract<ReplayCommand, { do: 'step' | 'goTo' }>} command a review takes these too */
const seek = (command) => act(currentView().activity.kind === 'review' ? { review: command } : { replay: command });
const step = (/** @type {number} */ by) => seek({ do: 'step', by });
const goTo = (/** @type {number} */ turns) => seek({ do: 'goTo', turns });

/** Replays the game on the table. */
export const openReplay = () => act({ replay: { do: 'open' } });

addEventListener('keydown', (event) => {
  // On a point of the board the arrows are taken: they move the focus.
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || document.querySelector('dialog[open]');
  const run = KEYS[event.key];
  if (!run || isTaken || !['replay', 'review'].includes(currentView()?.activity.kind)) return;
  event.preventDefault();
  run();
});

/** @param {ReplayView} replay */
async function leave({ kept }) {
  await act({ app: { do: 'backToGame' } });
  if (kept) await resumeLibrary();
}

/**
 * The same players in the same seats.
 * @param {TableView} table
 * @returns {Partial<Choices>}
 */
function samePlayers({ seats: { white, black }, toMove }) {
  if (white.player.kind === 'computer') return { opponent: 'computer', level: white.player.level, colour: 'black' };
  if (black.player.kind === 'computer') return { opponent: 'computer', level: black.player.level, colour: 'white' };
  const fitted = (/** @type {string} */ name) => [...name].slice(0, LONGEST_NAME).join('');
  return { opponent: 'friend', names: [fitted(white.player.name), fitted(black.player.name)], firstColour: 'white', colour: toMove };
}

function playOn() {
  openNewGame({
    suggested: samePlayers(currentView().table),
    from: { title: t('action.playOn'), command: (choices, replace) => ({ replay: { do: 'playOn', choices, replace } }) },
  });
}

/**
 * @param {TableView} table
 * @param {ReplayView} replay
 * @returns {MoveList}
 */
function moveList(table, { moves }) {
  return { moves, current: table.moves.length - 1, onPick: (index) => goTo(index + 1) };
}

/**
 * What can be done with the game, and its moves for a screen that has no room for them.
 * @param {TableView} table
 * @param {ReplayView} replay
 */
function openMore(table, replay) {
  /** @type {Action[]} */
  const entries = [
    { id: 'review', icon: 'graph', run: openReview, disabled: replay.moves.length === 0 },
    { id: 'playOn', icon: 'play', run: playOn, disabled: !replay.canPlayOn },
    { id: 'gameRules', icon: 'rules', run: () => openGameRules(table.rules) },
    { id: 'export', icon: 'download', run: () => exportGame(replay.kept) },
  ];
  const moves = new Moves();
  const { close } = openSheet('replay', ({ close }) => ({
    title: t('menu.thisGame'),
    body: [tiles(entries, close), html('h3', { class: 'label' }, t('moves.title')), moves.element],
  }));
  const onPick = (/** @type {number} */ index) => goTo(index + 1).then(close);
  moves.draw({ ...moveList(table, replay), onPick });
}

/**
 * @param {TableView} table
 * @param {ReplayView} replay
 * @returns {Pick<Stage, 'headline' | 'detail'>}
 */
function message(table, { moves }) {
  if (table.outcome) return outcomeText(table, table.outcome);
  const latest = table.moves.at(-1);
  if (!latest) return { headline: t('replay.start') };
  // The list numbers moves in pairs, as records do.
  const numberOf = (/** @type {number} */ count) => Math.ceil((count + Number(moves[0].side === 'black')) / 2);
  return {
    headline: t('replay.move', { number: numberOf(table.moves.length), total: numberOf(moves.length) }),
    detail: spokenMove(latest),
  };
}

/**
 * @param {View} view
 * @param {ReplayView} replay
 * @returns {Stage}
 */
export function replayStage({ table }, replay) {
  const [isFirst, isLast] = [table.moves.length === 0, table.moves.length === replay.moves.length];
  return {
    header: { title: t('replay.title'), onBack: () => leave(replay) },
    ...message(table, replay),
    moveList: moveList(table, replay),
    actions: [
      { id: 'first', icon: 'first', disabled: isFirst, run: () => goTo(0) },
      { id: 'previous', icon: 'previous', disabled: isFirst, run: () => step(-1) },
      { id: 'forward', icon: 'next', disabled: isLast, run: () => step(1) },
      { id: 'last', icon: 'last', disabled: isLast, run: () => goTo(replay.moves.length) },
      { id: 'more', icon: 'list', run: () => openMore(table, replay) },
    ],
  };
}
