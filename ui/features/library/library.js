// "My games": the list of kept games, a page at a time, and the record of results.

import { diagram } from '../../board/diagram.js';
import { html } from '../../core/dom.js';
import { locale } from '../../core/format.js';
import { presets } from '../../core/presets.js';
import { ask, send } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { button } from '../../widgets/buttons.js';
import { segments } from '../../widgets/controls.js';
import { icon } from '../../widgets/icons.js';
import { openSheet } from '../../widgets/sheet.js';
import { openExport } from './export.js';
import { openImport } from './import.js';
import { deletedRow, gameRow } from './row.js';
import { standingsPage } from './standings.js';

/** @import { GameRow, Page, Standings } from '../../core/types' */
/** @import { Sheet, SheetContent } from '../../widgets/sheet.js' */

const TABS = ['list', 'standings'];

/** Where the list was left for a replay, so that the way back leads there. */
let bookmark = { page: 0, id: '' };

const fetchPage = async (/** @type {number} */ page) => (await ask({ library: { do: 'list', page } }, 'games')).page;

/**
 * Opens a kept game in a replay.
 * @param {string} id
 * @param {number} [page] of the list that it is on
 */
export function replayKept(id, page = 0) {
  bookmark = { page, id };
  return send({ library: { do: 'replay', id } });
}

/**
 * @param {Page} page
 * @param {(number: number) => unknown} turnTo
 */
function pager({ number, size, total }, turnTo) {
  const count = Math.ceil(total / size);
  const { format } = new Intl.NumberFormat(locale());
  const range = (/** @type {number} */ index) =>
    t('library.range', { from: format(index * size + 1), to: format(Math.min(total, (index + 1) * size)), total: format(total) });
  const options = Array.from({ length: count }, (_, index) => html('option', { selected: index === number }, range(index)));
  /** @type {HTMLSelectElement} */
  const select = html('select', { 'aria-label': t('library.page'), onchange: () => turnTo(select.selectedIndex) }, ...options);
  const arrow = (/** @type {'previous' | 'next'} */ name, /** @type {number} */ to) => {
    const props = { class: 'round', 'data-action': `${name}Page`, 'aria-label': t(`library.${name}`) };
    return html('button', { ...props, disabled: to < 0 || to >= count, onclick: () => turnTo(to) }, icon(name));
  };
  return count > 1 && html('div', { class: 'pager' }, arrow('previous', number - 1), select, arrow('next', number + 1));
}

function emptyList() {
  return html('div', { class: 'no-games' }, diagram(presets()[0].plain), html('p', {}, t('library.empty')));
}

class LibrarySheet {
  /** Deleted games keep their places, with the way back, until the page is turned. @type {Set<string>} */
  #deleted = new Set();
  /** @type {Standings | null} */
  #standings = null;
  #page;
  #sheet;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#sheet = openSheet('library', (sheet) => this.#content(sheet), { tall: true });
  }

  /**
   * @param {Sheet} sheet
   * @returns {SheetContent}
   */
  #content({ close }) {
    const tabs = segments({
      name: 'libraryTab',
      label: t('action.library'),
      hideLabel: true,
      options: TABS.map((value) => ({ value, label: t(`library.${value}`) })),
      value: this.#standings ? 'standings' : 'list',
      onChange: (tab) => this.#show(tab),
    });
    const leaveForImport = () => {
      close();
      openImport();
    };
    const hasGames = this.#page.total > this.#deleted.size;
    return {
      title: t('action.library'),
      body: [tabs, ...(this.#standings ? standingsPage(this.#standings) : this.#list())],
      footer: [button('import', leaveForImport), button('exportAll', () => openExport({ do: 'exportAll' }), { disabled: !hasGames })],
    };
  }

  #list() {
    if (this.#page.total === 0) return [emptyList()];
    const row = (/** @type {GameRow} */ game) =>
      this.#deleted.has(game.id)
        ? deletedRow(() => this.#setDeleted(game.id, false))
        : gameRow(game, { open: () => this.#replay(game.id), remove: () => this.#setDeleted(game.id, true) });
    return [html('ul', { class: 'game-list' }, ...this.#page.games.map(row)), pager(this.#page, (number) => this.#turnTo(number))];
  }

  /** @param {string} tab */
  async #show(tab) {
    this.#standings = tab === 'list' ? null : (await ask({ library: { do: 'standings' } }, 'standings')).standings;
    this.#sheet.redraw();
  }

  /** @param {number} number */
  async #turnTo(number) {
    // Older games have moved up into the places of the deleted ones, and must not be skipped.
    const isRefilled = this.#deleted.size > 0 && number > this.#page.number;
    this.#page = await fetchPage(isRefilled ? this.#page.number : number);
    this.#deleted.clear();
    this.#sheet.redraw();
    document.querySelector('[data-sheet="library"] .sheet-body')?.scrollTo(0, 0);
  }

  /** @param {string} id */
  async #replay(id) {
    await replayKept(id, this.#page.number);
    this.#sheet.close();
  }

  /**
   * The row changes first, so that a second tap cannot ask for the same thing again.
   * @param {string} id
   * @param {boolean} isDeleted
   */
  async #setDeleted(id, isDeleted) {
    if (isDeleted) this.#deleted.add(id);
    else this.#deleted.delete(id);
    this.#sheet.redraw();
    await send({ library: { do: isDeleted ? 'delete' : 'restore', id } });
  }
}

export async function openLibrary(page = 0) {
  new LibrarySheet(await fetchPage(page));
}

/** Opens the list at the game that was replayed last. */
export async function resumeLibrary() {
  await openLibrary(bookmark.page);
  const row = document.querySelector(`[data-game="${CSS.escape(bookmark.id)}"]`);
  row?.scrollIntoView({ block: 'center' });
  if (row instanceof HTMLElement) row.focus();
}
