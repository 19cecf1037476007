// The menu: everything that has no place on the play screen.

import { act, currentView, onView } from '../app.js';
import { html } from '../dom.js';
import { openEditor } from '../games/editor.js';
import { exportGame } from '../games/export.js';
import { openLibrary } from '../games/library.js';
import { playRematch } from '../games/next-step.js';
import { tiles } from '../games/parts.js';
import { openReplay } from '../games/replay.js';
import { openLessons } from '../learn/lessons.js';
import { openPuzzles } from '../learn/puzzles.js';
import { Moves } from '../play/moves.js';
import { openMakeBoard } from '../print/make-board.js';
import { t } from '../text.js';
import { shortName } from '../words.js';
import { openGameRules } from './game-rules.js';
import { openHelp } from './help.js';
import { openSettings } from './settings.js';
import { choose, confirm, openSheet } from './sheet.js';

/** @import { Action } from '../play/actions.js' */
/** @import { View } from '../types' */

/** @type {Action[]} */
const ELSEWHERE = [
  { id: 'lessons', icon: 'learn', run: openLessons },
  { id: 'puzzles', icon: 'puzzle', run: openPuzzles },
  { id: 'library', icon: 'history', run: () => openLibrary() },
  { id: 'setUp', icon: 'edit', run: openEditor },
  { id: 'makeBoard', icon: 'print', run: openMakeBoard },
  { id: 'help', icon: 'help', run: openHelp },
  { id: 'settings', icon: 'settings', run: openSettings },
];

function openMoves() {
  const moves = new Moves();
  const draw = (/** @type {View} */ { table }) => moves.draw({ moves: table.moves });
  const sheet = openSheet('moves', () => ({ title: t('moves.title'), body: [moves.element] }));
  draw(currentView());
  sheet.closed.then(onView(draw));
}

async function resign() {
  const { table } = currentView();
  const people = /** @type {const} */ (['white', 'black']).filter((side) => table.seats[side].player.kind === 'human');
  const answers = people.map((id) => ({
    id,
    label: people.length > 1 ? t('resign.named', { name: shortName(table, id) }) : t('action.resign'),
  }));
  const side = await choose({ title: t('resign.title'), text: t('resign.text'), answers });
  if (side) await act({ play: { do: 'resign', side } });
}

async function agreeDraw() {
  if (await confirm('agreeDraw')) await act({ play: { do: 'agreeDraw' } });
}

/**
 * @param {View} view
 * @returns {Action[]}
 */
function gameEntries({ table, activity }) {
  const game = activity.kind === 'game' ? activity : null;
  return [
    // The offer of another level has taken its place under the board.
    { id: 'rematch', icon: 'rematch', run: playRematch, disabled: !game?.nextStep },
    { id: 'moves', icon: 'list', run: openMoves },
    { id: 'replay', icon: 'play', run: openReplay, disabled: table.moves.length === 0 },
    { id: 'gameRules', icon: 'rules', run: () => openGameRules(table.rules) },
    { id: 'export', icon: 'download', run: () => exportGame(null), disabled: table.points.every((point) => !point.piece) },
    { id: 'agreeDraw', icon: 'draw', run: agreeDraw, disabled: !game?.canAgreeDraw },
    { id: 'resign', icon: 'flag', run: resign, disabled: table.outcome !== null },
  ];
}

export function openMenu() {
  openSheet('menu', ({ close }) => {
    const group = (/** @type {string} */ key, /** @type {Action[]} */ entries) =>
      html('section', {}, html('h3', { class: 'label' }, t(key)), tiles(entries, close));
    return {
      title: t('action.menu'),
      body: [group('menu.thisGame', gameEntries(currentView())), group('menu.more', ELSEWHERE)],
    };
  });
}
