// The results: wins, draws and losses at each level, and between named players.

import { html } from '../../core/dom.js';
import { numberText } from '../../core/format.js';
import { t } from '../../core/text.js';

/** @import { Standings, Tally } from '../../core/types' */

const RESULTS = /** @type {const} */ (['wins', 'draws', 'losses']);

/** @param {Tally} tally */
function bar(tally) {
  const parts = RESULTS.filter((result) => tally[result] > 0).map((result) => html('span', { class: result, '--share': tally[result] }));
  return html('span', { class: 'tally-bar', 'aria-hidden': 'true' }, ...parts);
}

/**
 * @param {string} name
 * @param {Tally} tally
 * @param {string} [rival] said after the name
 */
function tallyRow(name, tally, rival) {
  const heading = html(
    'th',
    { scope: 'row' },
    html('bdi', {}, name),
    rival && html('small', {}, rival),
    bar(tally),
    tally.withHelp > 0 && html('small', {}, t('standings.withHelp', { count: tally.withHelp })),
  );
  return html('tr', {}, heading, ...RESULTS.map((result) => html('td', { class: tally[result] === 0 && 'none' }, numberText(tally[result]))));
}

/**
 * @param {string} key
 * @param {HTMLElement[]} rows
 */
function table(key, rows) {
  const columns = [key, ...RESULTS].map((name) => html('th', { scope: 'col' }, t(`standings.${name}`)));
  return html('table', { class: 'tallies', 'data-table': key }, html('thead', {}, html('tr', {}, ...columns)), html('tbody', {}, ...rows));
}

/** @param {Standings} standings */
export function standingsPage({ levels, pairs, pairsLeftOut }) {
  const caption = (/** @type {string} */ key) => html('p', { class: 'caption' }, t(key, { count: pairsLeftOut }));
  const pairRows = pairs.map(([[name, rival], tally]) => tallyRow(name, tally, t('standings.against', { name: rival })));
  return [
    table('levels', levels.map(([level, tally]) => tallyRow(t(`level.${level}`), tally))),
    pairs.length > 0 ? table('pairs', pairRows) : caption('standings.noPairs'),
    pairsLeftOut > 0 && caption('standings.morePairs'),
  ];
}
