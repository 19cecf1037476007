// The menu: everything that has no place on the play screen.

import { html } from '../../core/dom.js';
import { playersOf, sidesPlayedHere } from '../../core/player.js';
import { act, currentView, onView } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { shortName } from '../../core/words.js';
import { Moves } from '../../frame/moves.js';
import { tiles } from '../../widgets/buttons.js';
import { choose, confirm, openSheet } from '../../widgets/sheet.js';
import { openEditor } from '../editor/editor.js';
import { openHelp } from '../learn/help.js';
import { openLessons } from '../learn/lessons.js';
import { openPuzzles } from '../learn/puzzles.js';
import { exportGame } from '../library/export.js';
import { openLibrary } from '../library/library.js';
import { openMakeBoard } from '../print/make-board.js';
import { openReplay } from '../replay/replay.js';
import { openGameRules } from '../rules/rules-page.js';
import { openSettings } from '../settings/settings.js';
import { playRematch } from './next-step.js';

/** @import { Action } from '../../widgets/buttons.js' */
/** @import { View } from '../../core/types' */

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
  const draw = (/** @type {View} */ { board }) => moves.draw({ moves: board.moves });
  const sheet = openSheet('moves', () => ({ title: t('moves.title'), body: [moves.element] }));
  draw(currentView());
  sheet.closed.then(onView(draw));
}

async function resign() {
  const { board } = currentView();
  const people = sidesPlayedHere(playersOf(board));
  const answers = people.map((id) => ({
    id,
    label: people.length > 1 ? t('resign.named', { name: shortName(board, id) }) : t('action.resign'),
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
function gameEntries({ board, activity }) {
  const game = activity.kind === 'game' ? activity : null;
  return [
    // The offer of another level has taken its place under the board.
    { id: 'rematch', icon: 'rematch', run: playRematch, disabled: !game?.nextStep },
    { id: 'moves', icon: 'list', run: openMoves },
    { id: 'replay', icon: 'play', run: openReplay, disabled: board.moves.length === 0 },
    { id: 'gameRules', icon: 'rules', run: () => openGameRules(board.rules) },
    { id: 'export', icon: 'download', run: () => exportGame(null), disabled: board.points.every((point) => !point.piece) },
    { id: 'agreeDraw', icon: 'draw', run: agreeDraw, disabled: !game?.canAgreeDraw },
    { id: 'resign', icon: 'flag', run: resign, disabled: board.outcome !== null },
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
