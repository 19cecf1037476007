// Setting up a position by hand.

import { act, currentView, onView, presetView } from '../app.js';
import { dropDown, segments } from '../sheets/controls.js';
import { openNewGame } from '../sheets/new-game.js';
import { rulesPicker } from '../sheets/rules-picker.js';
import { openSheet } from '../sheets/sheet.js';
import { t } from '../text.js';
import { rivalOf } from '../words.js';
import { button } from './parts.js';

/** @import { Stage } from '../play/stage.js' */
/** @import { EditorCommand, EditorView, Side, TableView, View } from '../types' */

/** @type {Side[]} */
const SIDES = ['white', 'black'];

const edit = (/** @type {EditorCommand} */ command) => act({ editor: command });

export const openEditor = () => edit({ do: 'open' });

/**
 * @param {TableView} table
 * @param {Side} side
 */
function handField({ rules, seats }, side) {
  const counts = Array.from({ length: presetView(rules.preset).pieces + 1 }, (_, value) => ({ value, label: String(value) }));
  const onChange = (/** @type {number} */ count) => edit({ do: 'setHand', side, count });
  return dropDown({ name: `${side}Hand`, label: t(`editor.hand.${side}`), options: counts, value: seats[side].inHand, onChange });
}

function openDetails() {
  const opened = new Set();
  const sheet = openSheet('editor', ({ close }) => {
    const { table } = currentView();
    const mover = segments({
      name: 'mover',
      label: t('editor.mover'),
      options: SIDES.map((value) => ({ value, label: t(`side.${value}`) })),
      value: table.toMove,
      onChange: (side) => edit({ do: 'setMover', side }),
    });
    return {
      title: t('editor.details'),
      body: [mover, ...SIDES.map((side) => handField(table, side)), rulesPicker(table.rules, opened, (rules) => edit({ do: 'setRules', rules }))],
      footer: [button('editorDone', close, { primary: true })],
    };
  }, { tall: true });
  sheet.closed.then(onView(sheet.redraw));
}

async function play() {
  if (!(await edit({ do: 'check' }))) return;
  openNewGame({
    suggested: { colour: currentView().table.toMove },
    from: { title: t('editor.play'), command: (choices, replace) => ({ editor: { do: 'play', choices, replace } }) },
  });
}

/**
 * @param {View} view
 * @param {EditorView} editor
 * @returns {Stage}
 */
export function editorStage({ table }, { placing }) {
  const other = rivalOf(placing);
  return {
    header: { title: t('action.setUp'), onBack: () => act({ app: { do: 'backToGame' } }) },
    headline: t(`editor.placing.${placing}`),
    detail: `${t('editor.remove')} ${t(`editor.toMove.${table.toMove}`)}`,
    actions: [
      { id: `place.${other}`, icon: 'rematch', run: () => edit({ do: 'place', side: other }) },
      { id: 'clearBoard', icon: 'trash', run: () => edit({ do: 'clear' }) },
      { id: 'editorDetails', icon: 'settings', run: openDetails },
      { id: 'playPosition', icon: 'play', primary: true, run: play },
    ],
  };
}
