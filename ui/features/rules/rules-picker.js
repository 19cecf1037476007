// Picks a preset, and the house rules on top of it.

import { diagram } from '../../board/diagram.js';
import { html } from '../../core/dom.js';
import { presets, presetView } from '../../core/presets.js';
import { t } from '../../core/text.js';
import { dropDown, foldOut, radio, toggle } from '../../widgets/controls.js';
import { houseRuleCount, shapeOf, SWITCHES } from './wording.js';

/** @import { PresetView, Rules } from '../../core/types' */

/** The other presets wait in a section of their own. */
const PRESETS_IN_SIGHT = 3;
const DRAW_COUNTS = [40, 50, 100, null];

/**
 * @param {Rules} rules
 * @param {(rules: Rules) => void} onChange
 */
function houseRules(rules, onChange) {
  const { captures } = presetView(rules.preset);
  const switches = SWITCHES.filter((key) => captures || (key !== 'millsProtect' && key !== 'doubleCapture'));
  const drawLabel = (/** @type {number | null} */ count) => (count ? t('house.drawAfter.count', { count }) : t('house.drawAfter.never'));
  return [
    ...switches.map((key) =>
      toggle({ name: key, label: t(`house.${key}`), value: rules[key], onChange: (on) => onChange({ ...rules, [key]: on }) }),
    ),
    dropDown({
      name: 'drawAfter',
      label: t('house.drawAfter'),
      options: DRAW_COUNTS.map((value) => ({ value, label: drawLabel(value) })),
      value: rules.drawAfter,
      onChange: (drawAfter) => onChange({ ...rules, drawAfter }),
    }),
  ];
}

/**
 * @param {Rules} rules
 * @param {Set<string>} opened the sections that are open
 * @param {(rules: Rules) => void} onChange
 */
export function rulesPicker(rules, opened, onChange) {
  const card = (/** @type {PresetView} */ view) => {
    const { preset } = view.rules;
    const isChosen = preset === rules.preset;
    const words = html('span', {}, html('b', {}, t(`preset.${preset}`)), html('small', {}, t(`preset.${preset}.line`)));
    const face = html('span', { class: 'card' }, diagram(shapeOf(isChosen ? rules : view.rules)), words);
    return html('label', { class: 'preset' }, radio('preset', preset, isChosen, () => onChange(view.rules)), face);
  };
  const others = presets().slice(PRESETS_IN_SIGHT);
  if (others.some((view) => view.rules.preset === rules.preset)) opened.add('morePresets');
  const count = houseRuleCount(rules);
  return html(
    'fieldset',
    {},
    html('legend', {}, t('newGame.rules')),
    ...presets().slice(0, PRESETS_IN_SIGHT).map(card),
    foldOut('morePresets', t('newGame.morePresets'), opened, ...others.map(card)),
    foldOut('houseRules', count > 0 ? t('house.changed', { count }) : t('house.title'), opened, ...houseRules(rules, onChange)),
  );
}
