// The choice of endings to practise.

import { piece } from '../../board/drawing.js';
import { html } from '../../core/dom.js';
import { drills } from '../../core/presets.js';
import { act } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { openSheet } from '../../widgets/sheet.js';

/** @import { Drill, DrillView, Side } from '../../core/types' */

/** @param {Drill} drill */
export const dealEnding = (drill) => act({ practice: { do: 'open', drill } });

/** @param {DrillView} ending */
export const goalTitle = ({ mustWin }) => t(mustWin ? 'endings.win' : 'endings.hold');

/** @param {DrillView} ending */
export const piecesText = ({ pieces }) => t('endings.pieces', pieces);

export function openEndings() {
  openSheet('endings', ({ close }) => {
    const tile = (/** @type {DrillView} */ ending) => {
      const row = (/** @type {Side} */ side) => html('span', { class: 'ending-pieces' }, ...Array.from({ length: ending.pieces[side] }, () => piece(side)));
      const onclick = () => {
        close();
        dealEnding(ending.drill);
      };
      return html('button', { class: 'tile ending', 'data-drill': ending.drill, onclick }, html('span', {}, piecesText(ending)), row('white'), row('black'));
    };
    const group = (/** @type {boolean} */ mustWin) => {
      const endings = drills().filter((ending) => ending.mustWin === mustWin);
      return html('section', {}, html('h3', { class: 'label' }, goalTitle(endings[0])), html('div', { class: 'tiles' }, ...endings.map(tile)));
    };
    return { title: t('action.endings'), body: [html('p', { class: 'caption' }, t('endings.lead')), group(true), group(false)] };
  });
}
