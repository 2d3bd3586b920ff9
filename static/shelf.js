// The student's work, kept in IndexedDB. It is here and not in Rust because all the page modules must
// see the same records, also when the browser keeps none. docs/storage.md has the format.

/**
 * @typedef {{ id: string, version: number, blob?: Blob } & Record<string, unknown>} Entry
 */

const VERSION = 1;
const STORE = 'records';

/** Two sites on one host keep their work apart. */
const NAME = `chalknet:${new URL('.', location.href).pathname}`;

/** @type {Map<string, Entry>} */
let stored = new Map();

/**
 * Changes that storage has not taken, or not yet; `null` is a deletion. They hold for this tab.
 * @type {Map<string, Entry | null>}
 */
const unsaved = new Map();

let trouble = '';

const otherTabs = new BroadcastChannel(NAME);
const announce = () => dispatchEvent(new Event('chalknet-shelf'));

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    // Without a version number this opens whatever is there, a later release's database too.
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Each transaction has a connection of its own, so that an idle tab never blocks another's upgrade.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function transact(mode, act) {
  const database = await connect();
  try {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/** Reads and writes take turns, so that a slow read cannot undo a later write. */
let turn = Promise.resolve();

function refresh() {
  turn = turn.then(async () => {
    const entries = await transact('readonly', (store) => store.getAll()).catch(() => null);
    if (entries) stored = new Map(entries.map((entry) => [entry.id, entry]));
    announce();
  });
  return turn;
}

/**
 * @param {string} id
 * @param {Entry | null} entry
 */
function change(id, entry) {
  unsaved.set(id, entry);
  announce();
  turn = turn.then(() => save(id));
  // A deletion may have made room for what did not fit.
  if (!entry) turn = turn.then(() => Promise.all([...unsaved.keys()].map(save))).then(() => {});
}

/** @param {string} id */
async function save(id) {
  const entry = unsaved.get(id);
  // What a later release wrote is never overwritten.
  if (entry === undefined || isNewer(stored.get(id))) return;
  try {
    if (entry) await transact('readwrite', (store) => store.put(entry));
    else await transact('readwrite', (store) => store.delete(id));
    if (entry) stored.set(id, entry);
    else stored.delete(id);
    if (unsaved.get(id) === entry) unsaved.delete(id);
    if (unsaved.size === 0) trouble = '';
    otherTabs.postMessage(id);
  } catch (error) {
    trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
  announce();
}

/** @param {Entry | undefined} entry */
const isNewer = (entry) => entry !== undefined && !(entry.version <= VERSION);

export const ready = refresh();
otherTabs.onmessage = refresh;

Object.assign(globalThis, {
  chalknetShelf: {
    ready: () => ready,
    entries: () => [...new Map([...stored, ...unsaved]).values()].filter((entry) => entry && !isNewer(entry)),
    /** @param {string} id */
    entry(id) {
      const entry = unsaved.has(id) ? unsaved.get(id) : stored.get(id);
      return entry && !isNewer(entry) ? entry : undefined;
    },
    newer: () => [...stored.values()].filter(isNewer).length,
    trouble: () => trouble,
    /** @param {Entry} entry */
    put: (entry) => change(entry.id, { ...entry, version: VERSION }),
    /** @param {string} id */
    remove: (id) => change(id, null),
  },
});
