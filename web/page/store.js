// Keeps the player's files in IndexedDB.

const TABLE = "files";
const RETRY_MS = 10_000;
/** A browser can leave a request to open the database unanswered for ever. */
const OPEN_PATIENCE_MS = 20_000;

/** @typedef {"storage-full" | "storage-blocked"} Failure The key of the game's message. */

export class Store {
  /**
   * The changes that are not yet known to be stored. A removed file has no bytes.
   * @type {Map<string, {bytes?: Uint8Array}>}
   */
  #changes = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #isWriteDue = false;
  /** Resolves when the last transaction has ended. They end in the order that they began. */
  #writing = Promise.resolve();
  #retry = 0;
  #name;
  #report;
  /**
   * Why the last attempt failed, if it did.
   * @type {Failure | undefined}
   */
  failure;

  /**
   * @param {string} name
   * @param {(failure: Failure) => void} report Called when storing starts to fail.
   */
  constructor(name, report) {
    this.#name = name;
    this.#report = report;
  }

  /**
   * Returns every stored file. If they cannot be read, nothing is ever written, since it would replace them.
   * @returns {Promise<[string, Uint8Array][]>}
   */
  async load() {
    try {
      const database = await this.#open();
      const table = database.transaction(TABLE).objectStore(TABLE);
      const [paths, contents] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
      this.#database = database;
      return paths.map((path, index) => [String(path), contents[index]]);
    } catch (error) {
      this.#fail(error);
      return [];
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} [bytes] With none, the file is removed.
   */
  set(path, bytes) {
    this.#changes.set(path, { bytes });
    if (!this.#isWriteDue) queueMicrotask(() => this.#write());
    this.#isWriteDue = true;
  }

  async settled() {
    // A write that is due begins in a microtask.
    await Promise.resolve();
    await this.#writing;
  }

  /** Whether closing the page now would lose something. */
  get isLosing() {
    return this.failure !== undefined && this.#changes.size > 0;
  }

  #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    /** @type {Promise<never>} */
    const tooLate = new Promise((_, reject) => setTimeout(reject, OPEN_PATIENCE_MS, new Error("no answer")));
    return Promise.race([resultOf(request), tooLate]);
  }

  #write() {
    this.#isWriteDue = false;
    clearTimeout(this.#retry);
    const changes = [...this.#changes];
    if (this.failure !== "storage-full") {
      this.#commit(changes);
      return;
    }
    // One file that does not fit must not keep the others out. Removals come first, to make room.
    changes.sort(([, a], [, b]) => (a.bytes?.length ?? -1) - (b.bytes?.length ?? -1));
    for (const change of changes) this.#commit([change]);
  }

  /**
   * Stores all of these or none.
   * @param {[string, {bytes?: Uint8Array}][]} written
   */
  #commit(written) {
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      // These come before the handlers, so that a write that throws is not taken for one that was stored.
      for (const [path, { bytes }] of written) {
        if (bytes) table.put(bytes, path);
        else table.delete(path);
      }
      transaction.onabort = () => this.#fail(transaction.error);
      transaction.oncomplete = () => {
        for (const [path, change] of written) {
          if (this.#changes.get(path) === change) this.#changes.delete(path);
        }
        if (this.#changes.size === 0) this.failure = undefined;
      };
      this.#writing = new Promise((resolve) => {
        for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => resolve());
      });
      // Otherwise the browser would wait for an answer from this page, which may be closing.
      transaction.commit();
    } catch (error) {
      this.#fail(error);
      // A browser can close the database under a page that is in the background.
      this.#open().then((database) => (this.#database = database), console.warn);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const failure = isFull ? "storage-full" : "storage-blocked";
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#write(), RETRY_MS);
    if (failure === this.failure) return;
    console.warn("IndexedDB:", error);
    this.failure = failure;
    this.#report(failure);
    if (isFull) this.#write();
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
