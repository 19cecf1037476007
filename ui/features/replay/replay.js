// A replay: steps through a game on the live board.

import { html } from '../../core/dom.js';
import { computerOf, givenName, playersOf, rivalOf, SIDES } from '../../core/player.js';
import { longestName } from '../../core/presets.js';
import { act, currentView } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { outcomeText, spokenMove } from '../../core/words.js';
import { Moves } from '../../frame/moves.js';
import { tiles } from '../../widgets/buttons.js';
import { openSheet } from '../../widgets/sheet.js';
import { exportGame } from '../library/export.js';
import { resumeLibrary } from '../library/library.js';
import { openNewGame } from '../new-game/new-game.js';
import { openReview } from '../review/review.js';
import { openGameRules } from '../rules/rules-page.js';

/** @import { Action } from '../../widgets/buttons.js' */
/** @import { MoveList } from '../../frame/moves.js' */
/** @import { Stage } from '../../frame/stage.js' */
/** @import { BoardView, Choices, ReplayCommand, ReplayView, Side, View } from '../../core/types' */

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = { ArrowLeft: () => step(-1), ArrowRight: () => step(1), Home: () => goTo(0), End: () => goTo(2 ** 31 - 1) };

/** @param {Extract<ReplayCommand, { do: 'step' | 'goTo' }>} command a review takes these too */
const seek = (command) => act(currentView().activity.kind === 'review' ? { review: command } : { replay: command });
const step = (/** @type {number} */ by) => seek({ do: 'step', by });
const goTo = (/** @type {number} */ turns) => seek({ do: 'goTo', turns });

/** Replays the game on the board. */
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
 * @param {BoardView} board
 * @returns {Partial<Choices>}
 */
function samePlayers(board) {
  const players = playersOf(board);
  for (const side of SIDES) {
    const rival = computerOf(players[side]);
    if (rival) return { opponent: 'computer', rival, colour: rivalOf(side) };
  }
  const fitted = (/** @type {Side} */ side) => [...givenName(players[side])].slice(0, longestName()).join('');
  return { opponent: 'friend', names: [fitted('white'), fitted('black')], firstColour: 'white', colour: board.toMove };
}

function playOn() {
  openNewGame({
    suggested: samePlayers(currentView().board),
    from: { title: t('action.playOn'), command: (choices, replace) => ({ replay: { do: 'playOn', choices, replace } }) },
  });
}

/**
 * @param {BoardView} board
 * @param {ReplayView} replay
 * @returns {MoveList}
 */
function moveList(board, { moves }) {
  return { moves, current: board.moves.length - 1, onPick: (index) => goTo(index + 1) };
}

/**
 * What can be done with the game, and its moves for a screen that has no room for them.
 * @param {BoardView} board
 * @param {ReplayView} replay
 */
function openMore(board, replay) {
  /** @type {Action[]} */
  const entries = [
    { id: 'review', icon: 'graph', run: openReview, disabled: replay.moves.length === 0 },
    { id: 'playOn', icon: 'play', run: playOn, disabled: !replay.canPlayOn },
    { id: 'gameRules', icon: 'rules', run: () => openGameRules(board.rules) },
    { id: 'export', icon: 'download', run: () => exportGame(replay.kept) },
  ];
  const moves = new Moves();
  const { close } = openSheet('replay', ({ close }) => ({
    title: t('action.gameMenu'),
    body: [tiles(entries, close), html('h3', { class: 'label' }, t('moves.title')), moves.element],
  }));
  const onPick = (/** @type {number} */ index) => goTo(index + 1).then(close);
  moves.draw({ ...moveList(board, replay), onPick });
}

/**
 * @param {BoardView} board
 * @param {ReplayView} replay
 * @returns {Pick<Stage, 'headline' | 'detail'>}
 */
function message(board, { moves }) {
  if (board.outcome) return outcomeText(board, board.outcome);
  const latest = board.moves.at(-1);
  if (!latest) return { headline: t('replay.start') };
  // The list numbers moves in pairs, as records do.
  const numberOf = (/** @type {number} */ count) => Math.ceil((count + Number(moves[0].side === 'black')) / 2);
  return {
    headline: t('replay.move', { number: numberOf(board.moves.length), total: numberOf(moves.length) }),
    detail: spokenMove(latest),
  };
}

/**
 * @param {View} view
 * @param {ReplayView} replay
 * @returns {Stage}
 */
export function replayStage({ board }, replay) {
  const [isFirst, isLast] = [board.moves.length === 0, board.moves.length === replay.moves.length];
  return {
    header: { title: t('replay.title'), onBack: () => leave(replay) },
    ...message(board, replay),
    moveList: moveList(board, replay),
    actions: [
      { id: 'first', icon: 'first', disabled: isFirst, run: () => goTo(0) },
      { id: 'previous', icon: 'previous', disabled: isFirst, run: () => step(-1) },
      { id: 'forward', icon: 'next', disabled: isLast, run: () => step(1) },
      { id: 'last', icon: 'last', disabled: isLast, run: () => goTo(replay.moves.length) },
      { id: 'more', icon: 'list', run: () => openMore(board, replay) },
    ],
  };
}
