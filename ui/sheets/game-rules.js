// The rules of one game, house rules included, in plain sentences.

import { presetView } from '../app.js';
import { diagram } from '../board/diagram.js';
import { html } from '../dom.js';
import { t } from '../text.js';
import { houseRuleCount, shapeOf } from './rules-picker.js';
import { openSheet } from './sheet.js';

/** @import { Preset, Rules } from '../types' */

/**
 * The sentences that only one preset needs.
 * @type {Partial<Record<Preset, string[]>>}
 */
const SPECIAL_RULES = {
  twelve: ['rule.fullBoard'],
  morabaraba: ['rule.millReturn', 'rule.fullBoard'],
  six: ['rule.sidesOnly'],
};

/**
 * @param {Rules} rules
 * @returns {string[]}
 */
export function ruleSentences(rules) {
  const { pieces, captures } = presetView(rules.preset);
  const captureRules = [
    'rule.capture',
    rules.millsProtect ? 'rule.protected' : 'rule.unprotected',
    rules.doubleCapture ? 'rule.twoCaptures' : 'rule.oneCapture',
  ];
  const keys = [
    ...(rules.preset === 'lasker' ? ['rule.placeOrSlide'] : ['rule.place', 'rule.slide']),
    rules.diagonals && 'rule.diagonals',
    ...(captures ? captureRules : ['rule.firstMill']),
    rules.flying ? 'rule.flying' : captures && 'rule.noFlying',
    ...(SPECIAL_RULES[rules.preset] ?? []),
    captures ? 'rule.lose' : 'rule.loseBlocked',
    rules.drawAfter ? 'rule.drawCount' : 'rule.noDrawCount',
    rules.drawAfter && rules.preset === 'morabaraba' && 'rule.shortCount',
    rules.repetitionDraws && 'rule.repetition',
  ];
  return keys.flatMap((key) => (key ? [t(key, { pieces, count: rules.drawAfter })] : []));
}

/**
 * The board and the rules.
 * @param {Rules} rules
 */
export function rulesPage(rules) {
  const sentences = ruleSentences(rules).map((sentence) => html('li', {}, sentence));
  return html('div', { class: 'prose' }, html('figure', {}, diagram(shapeOf(rules))), html('ul', {}, ...sentences));
}

/** @param {Rules} rules */
export function rulesName(rules) {
  const name = t(`preset.${rules.preset}`);
  return houseRuleCount(rules) > 0 ? t('house.named', { name }) : name;
}

/** @param {Rules} rules */
export function openGameRules(rules) {
  openSheet('gameRules', () => ({ title: rulesName(rules), body: [rulesPage(rules)] }));
}
