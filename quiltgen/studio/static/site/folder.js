// @ts-check
// Inside the worker: keeps the folder of designs in IndexedDB. Python works on a copy in memory, as on any folder.
// A job's changes are stored in one transaction or not at all, and a lock keeps other tabs out meanwhile.

/**
 * @typedef {import("../page/server.js").Json} Json
 * @typedef {[path: string, stamp: string]} Key Each write has a new stamp, so the keys alone show what has changed.
 */

const NAME = "quiltgen-designs";
const FILES = "files";
const REFUSED = 422;
const FULL =
  "this browser has no room left for the studio. Free some space on the device, and download a backup under My designs.";
const BLOCKED =
  "this browser does not let the studio store designs. Allow this site to store data, or leave private browsing.";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {unknown} error */
function refusal(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const data = new TextEncoder().encode(JSON.stringify({ error: isFull ? FULL : BLOCKED }));
  return { status: REFUSED, type: "application/json", data };
}

export class StoredFolder {
  #FS;
  #root;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, { stamp: string, state: string }>} The files in memory as they were when last read or stored. */
  #known = new Map();

  /**
   * @param {any} FS Pyodide's file system.
   * @param {string} root
   */
  constructor(FS, root) {
    this.#FS = FS;
    this.#root = root;
    FS.mkdirTree(root);
  }

  /**
   * Runs a job that may read the folder, and that goes on without it where the browser stores nothing.
   * @param {() => Json} job
   */
  async reading(job) {
    await this.#load().catch(() => {});
    return job();
  }

  /**
   * Runs a job that may change the folder. Its reply counts only once the changes are stored.
   * @param {() => Json} job
   * @returns {Promise<Json>}
   */
  async changing(job) {
    try {
      return await navigator.locks.request(NAME, async () => {
        await this.#load();
        const reply = job();
        await this.#store();
        return reply;
      });
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      return refusal(error);
    }
  }

  /** @param {IDBTransactionMode} mode */
  async #files(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
      this.#database = await resultOf(opening);
      this.#database.onclose = this.#database.onversionchange = () => this.#disconnect();
    }
    try {
      return this.#database.transaction(FILES, mode, { durability: "strict" }).objectStore(FILES);
    } catch (error) {
      this.#disconnect(); // Safari drops connections unannounced
      throw error;
    }
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }

  /** Makes the copy in memory like the stored folder. That also takes back changes that could not be stored. */
  async #load() {
    const files = await this.#files("readonly");
    const { transaction } = files;
    const ended = new Promise((resolve) => {
      transaction.oncomplete = transaction.onabort = resolve;
    });
    const stamps = new Map(/** @type {Key[]} */ (await resultOf(files.getAllKeys())));
    const states = this.#states();
    for (const [path, { stamp, state }] of this.#known)
      if (stamp !== stamps.get(path) || state !== states.get(path)) this.#known.delete(path);
    for (const path of states.keys()) if (!this.#known.has(path)) this.#FS.unlink(this.#root + path);
    const missing = [...stamps].filter(([path]) => !this.#known.has(path));
    const records = await Promise.all(missing.map((key) => resultOf(files.get(key))));
    await ended; // or it would stay open all through the job that follows, and hold up the other worker's saves
    missing.forEach(([path, stamp], index) => {
      const { data, changed } = records[index];
      const file = this.#root + path;
      this.#FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      this.#FS.writeFile(file, data);
      this.#FS.utime(file, changed, changed);
      this.#known.set(path, { stamp, state: this.#stateOf(path) });
    });
  }

  async #store() {
    const states = this.#states();
    const old = [...this.#known].filter(([path, { state }]) => state !== states.get(path));
    const changed = [...states].filter(([path, state]) => state !== this.#known.get(path)?.state);
    if (!old.length && !changed.length) return;
    const files = await this.#files("readwrite");
    const { transaction } = files;
    const stamp = crypto.randomUUID();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException());
      try {
        for (const [path, known] of old) files.delete([path, known.stamp]);
        for (const [path] of changed) {
          const file = this.#root + path;
          files.put({ data: this.#FS.readFile(file), changed: Number(this.#FS.stat(file).mtime) }, [path, stamp]);
        }
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    for (const [path] of old) this.#known.delete(path);
    for (const [path, state] of changed) this.#known.set(path, { stamp, state });
  }

  /**
   * Returns, by path, what tells each file in memory from any other version of it. Empty files are only locks.
   * @returns {Map<string, string>}
   */
  #states(folder = "", states = new Map()) {
    for (const name of this.#FS.readdir(this.#root + folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, size } = this.#FS.stat(this.#root + path);
      if (this.#FS.isDir(mode)) this.#states(path, states);
      else if (size) states.set(path, this.#stateOf(path));
    }
    return states;
  }

  /** @param {string} path */
  #stateOf(path) {
    const { ino, size, mtime } = this.#FS.stat(this.#root + path);
    return `${ino} ${size} ${Number(mtime)}`;
  }
}
