// The session's files: read from memory, since its storage is synchronous, and kept in IndexedDB.
// The session hears how each save ends, and it alone decides what to try again.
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
  /** The files that have changed in memory since their last save began. @type {Set<string>} */
  #changed = new Set();
  /** The new names of renamed files, which are saved together with the old one. @type {Map<string, string[]>} */
  #renamed = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Why the database could not be read. Then it is never written either. @type {unknown} */
  #unreadable;
  /** The tab that still owned the database when this one read it. @type {string | undefined} */
  #predecessor;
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
    }
  }

  /** Why the database could not be read, if it could not. */
  get failure() {
    return this.#unreadable;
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
    this.#changed.add(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#files.delete(name);
    this.#changed.add(name);
  }

  /**
   * @param {string} name
   * @param {string} newName
   */
  rename(name, newName) {
    this.#files.set(newName, this.#files.get(name) ?? new Uint8Array());
    this.#renamed.set(name, [...(this.#renamed.get(name) ?? []), newName]);
    this.remove(name);
  }

  /**
   * Yields each changed file, those too that change on the way.
   * @returns {Generator<string>}
   */
  *changes() {
    for (const name of this.#changed) {
      this.#changed.delete(name);
      yield name;
    }
  }

  /**
   * @param {string} prefix
   * @returns {string[]}
   */
  list(prefix) {
    return [...this.#files.keys()].filter((name) => name.startsWith(prefix));
  }

  /**
   * Writes one file to disk, so that a file for which there is no room holds up no other.
   * Nothing else may use the store until this has settled.
   * @param {string} name
   * @returns {Promise<void>} rejects with {@link Replaced} or with the browser's error
   */
  async save(name) {
    if (this.#unreadable) throw this.#unreadable;
    const names = [name, ...(this.#renamed.get(name) ?? [])];
    try {
      await this.#commit(names);
    } catch (error) {
      if (error instanceof Replaced) throw error;
      // Safari drops the connections of a page that has been in the background.
      this.#database?.close();
      this.#database = undefined;
      await this.#commit(names);
    }
    this.#renamed.delete(name);
  }

  /** @returns {Promise<boolean>} whether another tab owns the database; true also if that cannot be told */
  async isReplaced() {
    try {
      this.#database ??= await connect();
      return this.#isRival(await result(this.#database.transaction(TABS).objectStore(TABS).get(OWNER)));
    } catch {
      return true;
    }
  }

  /** @param {string | undefined} owner */
  #isRival(owner) {
    return owner !== undefined && owner !== this.#tab && owner !== this.#predecessor;
  }

  /**
   * @param {string[]} names
   * @returns {Promise<void>}
   */
  async #commit(names) {
    this.#database ??= await connect();
    const transaction = this.#database.transaction([FILES, TABS], 'readwrite', { durability: 'strict' });
    const [, wasCleared] = await Promise.all([committed(transaction), this.#fill(transaction, names)]);
    // The site's data has been cleared under this tab, and memory holds the only copy.
    if (wasCleared) for (const name of this.#files.keys()) this.#changed.add(name);
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {string[]} names
   * @returns {Promise<boolean>} whether the database had no owner
   */
  async #fill(transaction, names) {
    const [files, tabs] = [transaction.objectStore(FILES), transaction.objectStore(TABS)];
    const owner = await result(tabs.get(OWNER));
    if (this.#isRival(owner)) throw new Replaced();
    try {
      if (owner !== this.#tab) tabs.put(this.#tab, OWNER);
      for (const name of names) {
        const bytes = this.#files.get(name);
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return owner === undefined;
  }
}
