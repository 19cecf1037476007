// A lesson on the board: its message and its row of actions.

import { act } from '../app.js';
import { t } from '../text.js';
import { backToGame, helpAction, passingMessage, START_OVER } from './attempt.js';
import { lessonTitle, openLessons } from './lessons.js';

/** @import { LessonView, TableView, View } from '../types' */
/** @import { Action } from '../play/actions.js' */

/**
 * @param {TableView} table
 * @param {LessonView} lesson
 * @returns {import('./attempt.js').Message}
 */
function message(table, { name, task, attempt }) {
  const key = `lesson.${name}.${task}`;
  if (attempt.state === 'passed' || attempt.state === 'finished') {
    return { headline: t(`lesson.${attempt.state}`), detail: t(`${key}.done`), tone: 'good' };
  }
  if (table.prompt === 'take') {
    return { headline: t('prompt.take.you'), detail: t(table.note ? `note.${table.note.kind}` : 'lesson.take') };
  }
  return { headline: t(key), detail: t(`${key}.${attempt.slipped ? 'again' : 'tip'}`) };
}

/**
 * @param {LessonView} lesson
 * @returns {Action}
 */
function mainAction({ attempt, isLast }) {
  if (attempt.state === 'passed') {
    return { id: 'goOn', icon: 'next', primary: true, run: () => act({ learn: { do: 'goOn' } }) };
  }
  if (attempt.state !== 'finished') return helpAction('showMe', attempt);
  if (isLast) return { id: 'playNow', icon: 'play', primary: true, run: backToGame };
  return { id: 'nextLesson', icon: 'next', primary: true, run: () => act({ learn: { do: 'next' } }) };
}

/**
 * @param {View} view
 * @param {LessonView} lesson
 * @returns {import('../play/stage.js').Stage}
 */
export function lessonStage({ table }, lesson) {
  const { name, task, tasks, attempt } = lesson;
  return {
    ...(passingMessage(table, attempt) ?? message(table, lesson)),
    header: { title: t('lesson.heading', { title: lessonTitle(name), task, tasks }), onBack: backToGame },
    advice: attempt.advice,
    actions: [{ id: 'lessons', icon: 'learn', run: openLessons }, START_OVER, mainAction(lesson)],
  };
}
