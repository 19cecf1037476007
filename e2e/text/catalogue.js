// Reads the UI's files for the tests of its text.

import { readdirSync, readFileSync } from 'node:fs';

const UI = new URL('../../ui/', import.meta.url);

export const read = (path) => readFileSync(new URL(path, UI), 'utf8');
export const list = (path, options) => readdirSync(new URL(path, UI), options).sort();
export const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The keys and texts of all chapters of a language. */
export const entries = (language) =>
  list(`locales/${language}`).flatMap((chapter) => Object.entries(JSON.parse(read(`locales/${language}/${chapter}`))));

export const english = Object.fromEntries(entries('en'));
