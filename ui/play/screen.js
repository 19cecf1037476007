// The play screen: puts the board, the bars, the message and the actions together.

import { act, onRefusal, refusalText } from '../app.js';
import { Board } from '../board/board.js';
import { fill, html, setProps } from '../dom.js';
import { keepingFocus } from '../focus.js';
import { t } from '../text.js';
import { rivalOf } from '../words.js';
import { Actions } from './actions.js';
import { drawClocks } from './clocks.js';
import { giveFeedback } from './feedback.js';
import { Header } from './header.js';
import { Moves } from './moves.js';
import { Seat } from './seat.js';
import { stageOf } from './stage.js';
import { Status } from './status.js';

/** @import { Side, TableView, View } from '../types' */

/** @param {View} view */
function isFaceToFace({ activity, table, settings }) {
  const areFriends = Object.values(table.seats).every(({ player }) => player.kind === 'human');
  return settings.preferences.faceToFace && activity.kind === 'game' && areFriends;
}

/**
 * Whom the message is for: a warning goes to the player who has just moved.
 * @param {View} view
 */
function addressee({ activity, table }) {
  return activity.kind === 'game' && activity.counsel.kind === 'warning' ? rivalOf(table.toMove) : table.toMove;
}

/**
 * Whether the player is kept waiting by the computer or the coach.
 * @param {View} view
 */
function isWaiting({ activity }) {
  if (activity.kind === 'game') return activity.thinking || ['seekingHint', 'checking'].includes(activity.counsel.kind);
  return activity.kind === 'review';
}

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} draws a view
 */
export function mountPlayScreen(root) {
  /** @type {TableView} */
  let table;
  const [near, far] = [new Seat('near'), new Seat('far')];
  const seatOf = (/** @type {Side} */ side) => (side === table.near ? near : far);
  const board = new Board(
    (gesture) => act({ board: gesture }),
    (side, tray) => seatOf(side).trayEnd(tray),
  );
  const [header, status, moves, actions] = [new Header(), new Status(), new Moves(), new Actions()];
  const panel = html('div', { class: 'panel' });
  const message = html('div', { class: 'message' }, status.element, panel);
  const title = html('h1', { class: 'unseen' }, document.title);
  const parts = [header, far, board].map((part) => part.element);
  fill(root, title, ...parts, message, near.element, actions.element, moves.element, status.announcer);
  onRefusal((refusal) => {
    const cameTooLate = refusal.kind === 'stale' || (refusal.kind === 'illegal' && refusal.why === 'gameOver');
    // The message says why the game ended, which is the better answer.
    if (table.outcome && cameTooLate) status.say([t('illegal.gameOver')]);
    else status.refuse(refusalText(refusal));
  });

  return (view) => {
    const move = root.dataset.activity === view.activity.kind ? giveFeedback(table, view) : '';
    table = view.table;
    const stage = stageOf(view);
    setProps(root, { 'data-activity': view.activity.kind, 'data-mood': stage.tone });
    root.classList.toggle('visiting', Boolean(stage.header));
    root.classList.toggle('face-to-face', isFaceToFace(view));
    root.classList.toggle('far-turn', !table.outcome && addressee(view) !== table.near);
    near.draw(table, table.near);
    far.draw(table, rivalOf(table.near));
    drawClocks(view, (side) => seatOf(side).clock);
    header.draw(stage.header);
    const showsDownload = view.download !== null && isWaiting(view);
    const download = showsDownload && { detail: t('note.download', { percent: view.download }) };
    status.draw({ ...stage, ...download }, move);
    if (panel.firstChild !== (stage.panel ?? null)) keepingFocus(panel, () => fill(panel, stage.panel));
    moves.draw(stage.moveList ?? { moves: table.moves });
    actions.draw(stage.actions);
    // Last, since moving a piece measures the page, which is then laid out only once.
    board.draw(table, stage.advice ?? null);
  };
}
