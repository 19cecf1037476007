// The session's files: read from memory, since its storage is synchronous, and kept in IndexedDB.
//
// One tab owns the database at a time: the last one to open it. Every save checks that in its own
// transaction, so a tab that has been replaced cannot overwrite anything, however late it runs.

const DATABASE = 'merels';
const FILES = 'files';
const TABS = 'tabs';
const OWNER = 'owner';

/** Another tab has opened the games since this one did. */
export class Replaced extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('The browser stopped the save.'));
  });
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(FILES);
    request.result.createObjectStore(TABS);
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

export class Store {
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** The names whose bytes in memory are not in the database yet. @type {Set<string>} */
  #unsaved = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Why the database could not be read. Then it is never written either. @type {unknown} */
  #unreadable;
  /** The tab that still owned the database when this one read it. @type {string | undefined} */
  #predecessor;
  #news = false;
  #tab;

  /** @param {string} tab a name that no other tab has */
  constructor(tab) {
    this.#tab = tab;
  }

  /**
   * Takes the database over and reads it. If that fails the store is empty, and each save says why.
   * @returns {Promise<void>}
   */
  async open() {
    try {
      this.#database = await connect();
      // A full disk may refuse the claim, yet the games can be read, and the first save claims again.
      const claimed = await this.#claim(this.#database).then(() => true, () => false);
      const reading = this.#database.transaction([FILES, TABS]);
      const [files, tabs] = [reading.objectStore(FILES), reading.objectStore(TABS)];
      const [names, contents, owner] = await Promise.all([result(files.getAllKeys()), result(files.getAll()), result(tabs.get(OWNER))]);
      if (!claimed) this.#predecessor = owner;
      names.forEach((name, index) => this.#files.set(String(name), contents[index]));
    } catch (error) {
      this.#unreadable = error;
      this.#news = true;
    }
  }

  /** @param {IDBDatabase} database */
  async #claim(database) {
    const claim = database.transaction(TABS, 'readwrite');
    claim.objectStore(TABS).put(this.#tab, OWNER);
    await committed(claim);
  }

  /**
   * @param {string} name
   * @returns {Uint8Array | undefined}
   */
  read(name) {
    return this.#files.get(name);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes a view of WebAssembly's memory, good for this call only
   */
  write(name, bytes) {
    this.#files.set(name, bytes.slice());
    this.#changed(name);
  }

  /** @param {string} name */
  remove(name) {
    if (this.#files.delete(name)) this.#changed(name);
  }

  /** @param {string} name */
  #changed(name) {
    this.#unsaved.add(name);
    this.#news = true;
  }

  /** @returns {boolean} whether a file has changed since this was last asked */
  takeNews() {
    const news = this.#news;
    this.#news = false;
    return news;
  }

  /**
   * @param {string} prefix
   * @returns {string[]}
   */
  list(prefix) {
    return [...this.#files.keys()].filter((name) => name.startsWith(prefix));
  }

  /**
   * Writes every change to disk, all or none. What fails is tried again with the next save.
   * Nothing else may use the store until this has settled.
   * @returns {Promise<void>} rejects with {@link Replaced} or with the browser's error
   */
  async save() {
    if (this.#unreadable) throw this.#unreadable;
    if (this.#unsaved.size === 0) return;
    try {
      await this.#commit();
    } catch (error) {
      if (error instanceof Replaced) throw error;
      // Safari drops the connections of a page that has been in the background.
      this.#database?.close();
      this.#database = undefined;
      await this.#commit();
    }
    this.#unsaved.clear();
  }

  /** @returns {Promise<void>} */
  async #commit() {
    this.#database ??= await connect();
    const transaction = this.#database.transaction([FILES, TABS], 'readwrite', { durability: 'strict' });
    await Promise.all([committed(transaction), this.#fill(transaction)]);
  }

  /**
   * @param {IDBTransaction} transaction
   * @returns {Promise<void>}
   */
  async #fill(transaction) {
    const [files, tabs] = [transaction.objectStore(FILES), transaction.objectStore(TABS)];
    const owner = await result(tabs.get(OWNER));
    if (owner !== undefined && owner !== this.#tab && owner !== this.#predecessor) throw new Replaced();
    try {
      if (owner !== this.#tab) tabs.put(this.#tab, OWNER);
      // With no owner the site's data has been cleared, and memory holds the only copy.
      for (const name of owner === undefined ? this.#files.keys() : this.#unsaved) {
        const bytes = this.#files.get(name);
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
  }
}
