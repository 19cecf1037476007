// All of a review at once: the key moves, and the move list with its marks.

import { html } from '../../core/dom.js';
import { act } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { moveText } from '../../core/words.js';
import { Moves } from '../../frame/moves.js';
import { openSheet } from '../../widgets/sheet.js';
import { colourName, harmText, whyText } from '../coach/reasons.js';

/** @import { MoveList } from '../../frame/moves.js' */
/** @import { Findings, Flaw, Mistake, MoveView, ReviewView } from '../../core/types' */

/** @type {Record<Flaw, string>} */
const SIGNS = { changedResult: '??', gaveAwayPiece: '?' };

/** @param {number} turns */
export const goTo = (turns) => act({ review: { do: 'goTo', turns } });

/**
 * The number of a move in the list, which counts them in pairs.
 * @param {MoveView[]} moves
 * @param {number} index
 */
export const numberOf = (moves, index) => Math.floor((index + Number(moves[0].side === 'black')) / 2) + 1;

/** @param {Flaw} flaw */
export const sign = (flaw) => html('span', { class: `badge ${flaw}`, 'aria-hidden': 'true' }, SIGNS[flaw]);

/**
 * @param {ReviewView} review
 * @returns {MoveList}
 */
export function moveList({ moves, shown, findings }) {
  const badges = (findings?.mistakes ?? []).map(({ index, flaw }) => [
    index,
    { sign: SIGNS[flaw], label: t(`flaw.${flaw}`), kind: flaw },
  ]);
  return { moves, current: shown - 1, badges: Object.fromEntries(badges), onPick: (index) => goTo(index + 1) };
}

/**
 * @param {MoveView[]} moves
 * @param {Mistake} mistake
 * @param {() => void} close
 */
function keyMoveCard(moves, { index, flaw, harm, better }, close) {
  const move = moves[index];
  const button = (/** @type {string} */ id, /** @type {'showBetter' | 'tryAgain'} */ command) => {
    const onclick = async () => {
      close();
      if (await goTo(index + 1)) await act({ review: { do: command } });
    };
    return html('button', { class: 'button', 'data-action': id, onclick }, t(`action.${id}`));
  };
  const title = t('review.keyMove', { number: numberOf(moves, index), side: colourName(move.side), move: moveText(move) });
  return html(
    'li',
    { class: 'key-move' },
    html('h3', {}, title, sign(flaw)),
    html('p', {}, harmText(harm, move.side)),
    html('b', {}, t('review.better', { move: moveText(better.turn) })),
    html('p', {}, whyText(better)),
    html('div', { class: 'pair' }, button('showMe', 'showBetter'), button('tryAgain', 'tryAgain')),
  );
}

/**
 * @param {ReviewView} review
 * @param {Findings} findings
 */
export function openOverview(review, { mistakes }) {
  const moves = new Moves();
  const label = (/** @type {string} */ key) => html('h3', { class: 'label' }, t(key));
  const flaws = /** @type {Flaw[]} */ (Object.keys(SIGNS));
  const { close } = openSheet('overview', ({ close }) => {
    const cards = mistakes.filter(({ isKey }) => isKey).map((mistake) => keyMoveCard(review.moves, mistake, close));
    const legend = flaws.map((flaw) => html('span', {}, sign(flaw), t(`flaw.${flaw}`)));
    return {
      title: t('action.keyMoves'),
      body: [
        cards.length > 0 ? html('ol', { class: 'key-moves' }, ...cards) : html('p', { class: 'lead' }, t('review.flawless')),
        label('moves.title'),
        html('p', { class: 'caption legend' }, ...legend),
        moves.element,
      ],
    };
  });
  moves.draw({ ...moveList(review), onPick: (index) => goTo(index + 1).then(close) });
}
