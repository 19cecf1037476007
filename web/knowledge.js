// Master's data: fetched when first needed, and kept. Its addresses change with its contents.

import { DATA } from 'merels:build';

/** @typedef {{ name: string, blob: Blob }} DataFile */

const CACHE = `merels-data ${new URL('.', import.meta.url).pathname}`;
/** A download that brings nothing for this long has failed. */
const STALL_MS = 15_000;
/** After a stalled or damaged download, no move waits for another until this has passed. */
const RETRY_MS = 60_000;

/** @type {(file: { url: string }) => string} */
const address = (file) => new URL(file.url, import.meta.url).href;

/** @returns {Promise<Cache | undefined>} nothing where the browser refuses, as over plain HTTP */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {(typeof DATA)[number]} file
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Blob>}
 */
async function download(file, onBytes) {
  const stall = new AbortController();
  const watchdog = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watchdog();
  try {
    const response = await fetch(address(file), { signal: stall.signal, cache: 'no-store' });
    if (!response.ok || !response.body) throw new Error(`${file.url}: status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watchdog();
      chunks.push(read.value);
      onBytes(read.value.length);
    }
    const blob = new Blob(chunks);
    if (blob.size !== file.size) throw new Error(`${file.url}: ${blob.size} bytes of ${file.size}`);
    return blob;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {(percent: number) => void} onProgress called only if something has to be fetched
 * @returns {Promise<DataFile[]>}
 */
async function gather(onProgress) {
  const cache = await openCache();
  const kept = await Promise.all(DATA.map(async (file) => (await cache?.match(address(file)))?.blob()));
  const total = DATA.reduce((sum, file, index) => sum + (kept[index] ? 0 : file.size), 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => onProgress(Math.min(100, Math.floor((100 * (received += bytes)) / total)));
  if (total > 0 && navigator.onLine) count(0);

  const files = [];
  for (const [index, file] of DATA.entries()) {
    const blob = kept[index] ?? (await download(file, count));
    // Without room to keep it, it still serves this visit.
    if (!kept[index]) await cache?.put(address(file), new Response(blob)).catch(() => {});
    files.push({ name: file.name, blob });
  }
  for (const old of (await cache?.keys()) ?? []) {
    if (!DATA.some((file) => address(file) === old.url)) await cache?.delete(old);
  }
  return files;
}

export class Knowledge {
  /** @type {Promise<DataFile[] | null> | undefined} */
  #files;
  #failedAt = Infinity;
  #onProgress;

  /** @param {(percent: number | undefined) => void} onProgress told `undefined` when a download ends */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @returns {Promise<DataFile[] | null>} null if they cannot be had just now */
  get() {
    if (!this.#files || performance.now() - this.#failedAt > RETRY_MS) this.#files = this.#load();
    return this.#files;
  }

  /**
   * Drops files that the engine found damaged, so that a later attempt fetches them afresh.
   * @returns {Promise<void>}
   */
  async discard() {
    this.#files = Promise.resolve(null);
    this.#failedAt = performance.now();
    if (await openCache()) await caches.delete(CACHE);
  }

  /** @returns {Promise<DataFile[] | null>} */
  async #load() {
    this.#failedAt = Infinity;
    /** @type {number | undefined} */
    let shown;
    /** @param {number | undefined} percent */
    const show = (percent) => {
      if (percent !== shown) this.#onProgress((shown = percent));
    };
    try {
      return DATA.length > 0 ? await gather(show) : null;
    } catch (error) {
      // With no connection `fetch` fails at once, so asking again costs the next move nothing.
      this.#failedAt = error instanceof TypeError ? -Infinity : performance.now();
      return null;
    } finally {
      show(undefined);
    }
  }
}
