// One game in the list.

import { diagram } from '../board/diagram.js';
import { piece } from '../board/drawing.js';
import { html } from '../dom.js';
import { icon } from '../icons.js';
import { rulesName } from '../sheets/game-rules.js';
import { houseRuleCount, shapeOf } from '../sheets/rules-picker.js';
import { t } from '../text.js';
import { playerName, rivalOf } from '../words.js';
import { locale } from './parts.js';

/** @import { IconName } from '../icons.js' */
/** @import { GameRow, Help, Side } from '../types' */

/** A longer name would push the result out of sight, so the colour stands for it. */
const LONGEST_WINNER = 12;

/** @type {Array<[keyof Help, IconName]>} */
const HELP_MARKS = [['hints', 'hint'], ['takeBacks', 'undo'], ['headStart', 'edit']];

/**
 * @param {GameRow} game
 * @param {Side} side
 */
const nameOf = ({ players }, side) => playerName(players[side], side, players[rivalOf(side)]);

/** @param {GameRow} game */
function resultText(game) {
  const { outcome, players } = game;
  if (!outcome) return t('result.unfinished');
  const { winner } = outcome;
  if (!winner) return t('result.draw');
  const name = nameOf(game, winner);
  if (players.white.kind === players.black.kind) return t('result.won', { name: name.length > LONGEST_WINNER ? t(`side.${winner}`) : name });
  return t(players[winner].kind === 'human' ? 'result.youWon' : 'result.youLost');
}

/** @param {Help} help */
function helpMarks(help) {
  return HELP_MARKS.filter(([kind]) => help[kind]).map(([kind, name]) => {
    const label = t(`helped.${kind}`, { count: help[kind] });
    return html('span', { class: 'help-mark', role: 'img', 'aria-label': label, title: label }, icon(name));
  });
}

/** @param {GameRow} game */
function smallPrint({ date, rules, clock }) {
  const day = new Date((date ?? NaN) * 1000);
  return [
    Number.isNaN(day.getTime()) ? t('library.noDate') : day.toLocaleDateString(locale(), { dateStyle: 'medium' }),
    (rules.preset !== 'standard' || houseRuleCount(rules) > 0) && rulesName(rules),
    clock && t('library.clock', { minutes: clock.minutes, seconds: clock.incrementSeconds }),
  ].filter(Boolean).join(' · ');
}

/**
 * @param {GameRow} game
 * @param {{ open: () => unknown, remove: () => unknown }} actions
 */
export function gameRow(game, { open, remove }) {
  const player = (/** @type {Side} */ side) =>
    html('span', { class: 'game-player' }, html('span', { role: 'img', 'aria-label': t(`side.${side}`) }, piece(side)), html('bdi', {}, nameOf(game, side)));
  const words = html(
    'span',
    {},
    html('span', { class: 'game-result' }, html('b', {}, resultText(game)), ...helpMarks(game.help)),
    html('span', { class: 'game-players' }, player('white'), player('black')),
    html('small', {}, smallPrint(game)),
  );
  return html(
    'li',
    {},
    html('button', { class: 'game', 'data-game': game.id, onclick: open }, diagram(shapeOf(game.rules), game.pieces), words),
    html('button', { class: 'round', 'data-action': 'delete', 'aria-label': t('library.delete'), onclick: remove }, icon('trash')),
  );
}

/** @param {() => unknown} restore */
export function deletedRow(restore) {
  return html(
    'li',
    { class: 'deleted' },
    html('span', { role: 'status' }, t('library.deleted')),
    html('button', { class: 'button', 'data-action': 'restore', onclick: restore }, t('library.restore')),
  );
}
