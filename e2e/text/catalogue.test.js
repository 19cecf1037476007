// The catalogue is whole: every language has every key and placeholder, and the UI's keys exist.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const UI = new URL('../../ui/', import.meta.url);
const WORDED_BY_CAUSE = ['illegal', 'impossible', 'alreadyOver'];
const read = (path) => readFileSync(new URL(path, UI), 'utf8');
const list = (path, options) => readdirSync(new URL(path, UI), options).sort();
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const forms = (entry) => (typeof entry === 'string' ? { other: entry } : entry);
const placeholders = (text) => [...new Set(captures(text, /\{(\w+)\}/g))].sort();
const entries = (language) =>
  list(`locales/${language}`).flatMap((chapter) => Object.entries(JSON.parse(read(`locales/${language}/${chapter}`))));

const english = Object.fromEntries(entries('en'));
const declaration = (type) => read('types.d.ts').match(new RegExp(`export type ${type} =([^;]*);`))[1];
const words = (type) => captures(declaration(type), /"([\w-]+)"/g);
const kinds = (type) => captures(declaration(type), /"kind": "(\w+)"/g);

test('every language that can be picked has a folder, and every chapter is loaded', () => {
  assert.deepEqual(list('locales'), words('Language').sort());
  const chapters = captures(read('core/text.js').match(/CHAPTERS = \[([^\]]*)\]/)[1], /'([\w-]+)'/g);
  assert.deepEqual(chapters.map((chapter) => `${chapter}.json`).sort(), list('locales/en'));
});

for (const language of list('locales')) {
  test(`${language} has each key once, with its placeholders and plural forms`, () => {
    const translated = entries(language);
    assert.deepEqual(translated.map(([key]) => key).sort(), Object.keys(english).sort());
    const hasSingular = new Intl.PluralRules(language).select(1) === 'one' && language !== 'hu';
    for (const [key, entry] of translated) {
      const source = forms(english[key]);
      assert.ok(forms(entry).other, `${key} is empty`);
      // Hungarian counts with the singular throughout, so one form does.
      if (source.one && hasSingular) assert.ok(entry.one, `${key} lacks its singular`);
      for (const [form, text] of Object.entries(forms(entry))) {
        assert.deepEqual(placeholders(text), placeholders(source[form] ?? source.other), `${key} (${form})`);
      }
    }
  });
}

test('every key that the UI names is in the catalogue', () => {
  const sources = list('.', { recursive: true }).filter((path) => path.endsWith('.js'));
  const named = sources.flatMap((path) => captures(read(path), /\bt\('([^']+)'/g));
  assert.ok(named.length > 100);
  assert.deepEqual(named.filter((key) => !(key in english)), []);
});

test('every kind that Rust can send has its words', () => {
  const wanted = [
    ...words('IllegalTurn').map((why) => `illegal.${why}`),
    ...words('Mark').map((mark) => `mark.${mark}`),
    ...words('Level').flatMap((level) => [`level.${level}`, `level.${level}.line`]),
    ...words('Preset').flatMap((preset) => [`preset.${preset}`, `preset.${preset}.line`]),
    ...words('Prompt').flatMap((prompt) => [`prompt.${prompt}.you`, `prompt.${prompt}.named`]),
    ...kinds('Notice').map((kind) => `notice.${kind}`),
    ...kinds('SetupError').map((kind) => `impossible.${kind}`),
    ...kinds('Refusal').filter((kind) => !WORDED_BY_CAUSE.includes(kind)).map((kind) => `refusal.${kind}`),
  ];
  assert.deepEqual(wanted.filter((key) => !(key in english)), []);
});
