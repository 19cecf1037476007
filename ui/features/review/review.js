// The review of a game, on the live board.

import { fill, html, setProps, whenChanged } from '../../core/dom.js';
import { keepingFocus } from '../../core/focus.js';
import { act } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { about, moveText, outcomeText, spokenMove } from '../../core/words.js';
import { colourName, harmText, whyText } from '../coach/reasons.js';
import { graph } from './graph.js';
import { goTo, moveList, numberOf, openOverview, sign } from './overview.js';

/** @import { Action } from '../../widgets/buttons.js' */
/** @import { Stage } from '../../frame/stage.js' */
/** @import { BoardView, Findings, Mistake, ReviewView, View } from '../../core/types' */
/** @typedef {Pick<Stage, 'headline' | 'detail' | 'tone' | 'advice'>} Message */

const step = (/** @type {number} */ by) => act({ review: { do: 'step', by } });
const close = () => act({ review: { do: 'close' } });

/** Reviews the game that is being replayed, or else the player's own. */
export const openReview = () => act({ review: { do: 'open' } });

const panel = html('div', { class: 'review' });
const progress = html('progress', { max: 100 });

const drawPanel = whenChanged((/** @type {Pick<ReviewView, 'moves' | 'shown' | 'findings'>} */ { moves, shown, findings }) => {
  if (!findings) return fill(panel, setProps(progress, { 'aria-label': t('review.working') }));
  const chip = (/** @type {Mistake} */ { index, flaw }) => {
    const props = { class: 'chip', 'data-action': `key-${index}`, 'aria-current': index + 1 === shown && 'step' };
    const label = `${numberOf(moves, index)}. ${moveText(moves[index])}`;
    return html('button', { ...props, onclick: () => goTo(index + 1) }, label, sign(flaw));
  };
  const chips = findings.mistakes.filter(({ isKey }) => isKey).map(chip);
  const group = chips.length > 0 && html('div', { class: 'chips', role: 'group', 'aria-label': t('action.keyMoves') }, ...chips);
  keepingFocus(panel, () => fill(panel, graph(findings, shown, goTo), group));
});

/**
 * @param {BoardView} board
 * @param {ReviewView} review
 * @param {Findings} findings
 * @returns {Message} for a position that no mistake led to
 */
function standingMessage(board, { moves, shown }, { standings, mistakes }) {
  const { leader, forced } = standings[shown];
  const standing = leader ? t(forced ? 'standing.forced' : 'standing.better', { side: colourName(leader) }) : t('standing.even');
  const latest = shown > 0 ? spokenMove(moves[shown - 1]) : t('replay.start');
  const message = board.outcome ? outcomeText(board, board.outcome) : { headline: standing, detail: latest };
  return mistakes.length === 0 && shown === moves.length ? { ...message, detail: t('review.flawless') } : message;
}

/**
 * @param {BoardView} board
 * @param {ReviewView} review
 * @param {Mistake} mistake
 * @returns {Message}
 */
function mistakeMessage(board, { moves, mode }, { index, flaw, harm, better }) {
  const { side } = moves[index];
  switch (mode.kind) {
    case 'watching':
      return { headline: about(board, side, `review.${flaw}`), detail: harmText(harm, side), tone: 'bad', advice: harm.reply?.turn };
    case 'better':
      return { headline: t('review.better', { move: moveText(better.turn) }), detail: whyText(better), tone: 'good', advice: better.turn };
    case 'trying':
      return { headline: t('retry.headline'), detail: t(`prompt.${board.prompt}.named`, { name: colourName(side) }) };
    case 'checking':
      return { headline: t('retry.checking') };
    case 'mended':
      return { headline: t('retry.mended'), detail: whyText(mode.turn), tone: 'good' };
    case 'missed':
      return { headline: t('retry.missed'), detail: harmText(mode.harm, side), tone: 'bad', advice: mode.harm.reply?.turn };
  }
}

/**
 * @param {ReviewView} review
 * @param {Findings} findings
 * @param {boolean} isAtMistake
 * @returns {Action[]}
 */
function coachActions(review, findings, isAtMistake) {
  const { kind } = review.mode;
  const invitesTry = isAtMistake && (kind === 'watching' || kind === 'missed');
  return [
    { id: 'better', icon: 'hint', disabled: !isAtMistake, run: () => act({ review: { do: 'showBetter' } }) },
    { id: 'tryAgain', icon: 'undo', disabled: !isAtMistake, primary: invitesTry, run: () => act({ review: { do: 'tryAgain' } }) },
    { id: 'keyMoves', icon: 'list', run: () => openOverview(review, findings) },
  ];
}

/**
 * @param {View} view
 * @param {ReviewView} review
 * @returns {Stage}
 */
export function reviewStage({ board }, review) {
  const { moves, shown, percent, findings } = review;
  progress.value = percent;
  drawPanel({ moves, shown, findings });
  const frame = { header: { title: t('review.title'), onBack: close }, panel, moveList: moveList(review) };
  if (!findings) {
    return { ...frame, headline: t('review.working'), detail: t('review.workingNote'), actions: [{ id: 'cancel', icon: 'close', run: close }] };
  }
  const mistake = findings.mistakes.find(({ index }) => index + 1 === shown);
  return {
    ...frame,
    ...(mistake ? mistakeMessage(board, review, mistake) : standingMessage(board, review, findings)),
    actions: [
      { id: 'previous', icon: 'previous', disabled: shown === 0, run: () => step(-1) },
      { id: 'forward', icon: 'next', disabled: shown === moves.length, run: () => step(1) },
      ...coachActions(review, findings, Boolean(mistake)),
    ],
  };
}
