// The catalogue of all text that a player reads: `locales/<language>/<chapter>.json`.

/** @typedef {import('./types').Language} Language */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry */

const CHAPTERS = [
  'browser',
  'coach',
  'common',
  'editor',
  'help',
  'learn',
  'library',
  'new-game',
  'play',
  'print',
  'replay',
  'review',
  'rules',
  'settings',
];

/**
 * Each language by its own name.
 * @type {Record<Language, string>}
 */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', hu: 'Magyar', zh: '简体中文' };

/** @type {Record<string, Entry>} */
let catalogue = {};
let loaded = '';
let plurals = new Intl.PluralRules('en');
/** The languages that could not be fetched. @type {Set<string>} */
const missing = new Set();
addEventListener('online', () => missing.clear());

/** @returns {string} */
function systemLanguage() {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((language) => language in LANGUAGES) ?? 'en';
}

/**
 * A browser that is offline may lack that language; then the text is in one that it has.
 * @param {Language | null} picked null follows the system
 * @returns {Promise<void>}
 */
export async function useLanguage(picked) {
  const wanted = picked && picked in LANGUAGES ? picked : systemLanguage();
  for (const language of [wanted, loaded || systemLanguage(), ...Object.keys(LANGUAGES)]) {
    if (language !== loaded && !missing.has(language)) await load(language).catch(() => missing.add(language));
    if (language === loaded) return;
  }
}

/**
 * @param {string} language
 * @returns {Promise<void>}
 */
async function load(language) {
  const chapters = CHAPTERS.map(async (chapter) => {
    const response = await fetch(`locales/${language}/${chapter}.json`);
    return response.json();
  });
  catalogue = Object.assign({}, ...(await Promise.all(chapters)));
  loaded = language;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}

/**
 * The text for `key`, with its `{placeholders}` filled. `count` picks among plural forms.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const entry = catalogue[key];
  const text =
    typeof entry === 'object' ? (entry[plurals.select(Number(values.count))] ?? entry.other) : entry;
  if (text === undefined) console.error(`The catalogue has no text for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string[]} items
 * @returns {string} such as "a1 and g7"
 */
export function listOf(items) {
  // Making a formatter can take longer than the rest of a move.
  return items.length === 1 ? items[0] : new Intl.ListFormat(loaded).format(items);
}
