// The graph of who stood better: White's share fills it from below.

import { piece } from '../../board/drawing.js';
import { html, svg } from '../../core/dom.js';
import { t } from '../../core/text.js';

/** @import { Findings } from '../../core/types' */

const CERTAIN = 1000;
/** In percent of the height: even a lost side keeps a strip of its colour. */
const REACH = 38;
/** A tap this many pixels from a mistake is meant for it. */
const SNAP = 14;

/**
 * @param {Findings} findings
 * @param {number} shown how many moves have been stepped through
 * @param {(moves: number) => unknown} onPick
 */
export function graph({ standings, mistakes }, shown, onPick) {
  const last = standings.length - 1;
  const x = (/** @type {number} */ moves) => (100 * moves) / last;
  const y = (/** @type {number} */ moves) => 50 - (REACH * standings[moves].lead) / CERTAIN;
  const outline = standings.map((_, moves) => `L${x(moves)} ${y(moves)}`).join('');
  const plot = svg(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
    svg('path', { class: 'white-share', d: `M0 100${outline}V100z` }),
    svg('path', { class: 'even', d: 'M0 50H100' }),
  );
  const dots = mistakes.map(({ index, flaw, isKey }) =>
    html('span', { class: `dot ${flaw}${isKey ? ' key' : ''}`, '--x': x(index + 1), '--y': y(index + 1) }),
  );

  /** @param {MouseEvent} event */
  function onclick(event) {
    const { left, width } = plot.getBoundingClientRect();
    const moves = (Math.min(Math.max(event.clientX - left, 0), width) / width) * last;
    const distance = (/** @type {number} */ other) => (Math.abs(other - moves) / last) * width;
    const near = mistakes.map(({ index }) => index + 1).filter((other) => distance(other) <= SNAP);
    onPick(near.sort((one, other) => distance(one) - distance(other))[0] ?? Math.round(moves));
  }

  return html(
    'div',
    { class: 'graph', role: 'img', 'aria-label': t('review.graph') },
    html('div', { class: 'ends' }, piece('white'), piece('black')),
    html('div', { class: 'plot', onclick }, plot, html('span', { class: 'cursor', '--x': x(shown) }), ...dots),
  );
}
