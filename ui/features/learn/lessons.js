// The list of lessons.

import { html } from '../../core/dom.js';
import { act, ask } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { icon } from '../../widgets/icons.js';
import { openSheet } from '../../widgets/sheet.js';

/** @import { LessonEntry } from '../../core/types' */

/** These bear the names of the help's five tips. Those before them teach the rules, and the second course follows. */
const TIPS = ['crossing', 'block', 'room', 'doubleMill', 'flier'];

/** @type {import('../../widgets/buttons.js').Action} */
export const OFFER_LESSONS = { id: 'learn', icon: 'learn', primary: true, run: openLessons };

/** @param {string} name */
export const lessonTitle = (name) => t(TIPS.includes(name) ? `help.tips.${name}.title` : `lesson.${name}`);

export async function openLessons() {
  const { lessons } = await ask({ learn: { do: 'listLessons' } }, 'lessons');
  const next = lessons.find(({ done }) => !done);
  openSheet('lessons', ({ close }) => {
    const opener = (/** @type {LessonEntry} */ { name }) => () => {
      close();
      act({ learn: { do: 'openLesson', name } });
    };
    const tile = (/** @type {LessonEntry} */ lesson) => {
      const seal = lesson.done
        ? html('span', { class: 'seal done', role: 'img', 'aria-label': t('lessons.done') }, icon('check'))
        : html('span', { class: 'seal' }, String(lessons.indexOf(lesson) + 1));
      const props = { class: 'tile', 'data-lesson': lesson.name, 'aria-current': lesson === next && 'step' };
      return html('button', { ...props, onclick: opener(lesson) }, seal, html('span', {}, lessonTitle(lesson.name)));
    };
    const group = (/** @type {string} */ key, /** @type {number} */ from, /** @type {number} */ to) => {
      const tiles = lessons.slice(from, to).map(tile);
      return html('section', {}, html('h3', { class: 'label' }, t(key)), html('div', { class: 'tiles' }, ...tiles));
    };
    const firstTip = lessons.findIndex(({ name }) => TIPS.includes(name));
    const label = t(next === lessons[0] ? 'lessons.start' : 'lessons.continue');
    return {
      title: t('lessons.title'),
      body: [
        html('p', { class: 'lead' }, t(next ? 'lessons.lead' : 'lessons.allDone')),
        group('help.rules', 0, firstTip),
        group('help.tips', firstTip, firstTip + TIPS.length),
        group('lessons.second', firstTip + TIPS.length, lessons.length),
      ],
      footer: [next && html('button', { class: 'button primary', 'data-action': 'start', onclick: opener(next) }, label)],
    };
  });
}
