// Covers a tab that can no longer play, and offers to start it again.

import { html } from '../ui/core/dom.js';
import { t, useLanguage } from '../ui/core/text.js';

/**
 * @param {'replaced' | 'crashed'} why
 * @param {string} [cause]
 * @returns {Promise<void>}
 */
export async function showNotice(why, cause = '') {
  // The first view brings the player's language, and it may never have come.
  if (!document.documentElement.dataset.look) await useLanguage(null);
  const title = html('h2', { id: 'stopped-title' }, t(`browser.${why}.title`));
  const restart = html('button', { class: 'button primary', onclick: () => location.reload() }, t(`browser.${why}.yes`));
  const dialog = html(
    'dialog',
    { class: 'sheet', 'data-sheet': 'stopped', role: 'alertdialog', 'aria-labelledby': title.id },
    html('div', { class: 'sheet-header' }, title),
    html('div', { class: 'sheet-body' }, html('p', {}, t(`browser.${why}.text`, { cause }))),
    html('div', { class: 'sheet-footer' }, restart),
  );
  // Escape would leave a board that no longer answers.
  dialog.addEventListener('close', () => dialog.showModal());
  document.body.append(dialog);
  dialog.showModal();
}
