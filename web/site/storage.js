// Keeps the bytes of the SQLite database in IndexedDB, in chunks. Tabs share them: a transaction is the lock, and
// inside it a tab first takes in what the others have written.

import { addGames, noteNotStored, noteStored, rebaseDatabase, unstoredGames, updateDatabase } from "./qiyuan.js";

const [DATABASE, STORE, HEAD] = ["qiyuan", "games", "head"];
const [SETTINGS, NOTE] = ["qiyuan-settings", "qiyuan-unstored"];
const CHUNK_BYTES = 32 << 10;
const RETRY_MS = 5000;
/** Some browsers neither open a database nor refuse to. */
const PATIENCE_MS = 4000;

/** @typedef {Uint8Array<ArrayBuffer>} Chunk */
/** @typedef {{stamp: string, chunks: Chunk[]}} Image Each write gives it a new stamp. */
/** @typedef {{bases: string[], count: number, changed: [number, string][], games?: string}} Note */

/** @type {Image} As IndexedDB had it at this tab's last transaction. */
let stored = { stamp: "", chunks: [] };
/** @type {Image | undefined} What the transaction under way writes. */
let storing;
/** @type {IDBDatabase | undefined} */
let connection;
let [isSyncing, isWanted] = [false, false];
/** What is stored is damaged, or newer than this program. */
let isLeftAlone = false;
/** @type {string | undefined} The note that this tab has left. */
let ownNote;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

export const readSettings = () => localStorage.getItem(SETTINGS);

/** @param {string} json */
export const writeSettings = (json) => localStorage.setItem(SETTINGS, json);

export function scheduleSync() {
  isWanted = true;
  if (!isSyncing) {
    isSyncing = true;
    // Not at once: the program is in the middle of a call.
    queueMicrotask(syncWhileWanted);
  }
}

async function syncWhileWanted() {
  clearTimeout(retry);
  while (isWanted) {
    isWanted = false;
    try {
      if (isLeftAlone) updateDatabase();
      else await sync();
    } catch (error) {
      // Play goes on with the database in memory.
      updateDatabase();
      if (!isLeftAlone) noteNotStored(error instanceof DOMException && error.name === "QuotaExceededError");
      connection?.close();
      connection = undefined;
      retry = setTimeout(scheduleSync, RETRY_MS);
    }
    storing = undefined;
  }
  isSyncing = false;
}

async function sync() {
  connection ??= await open();
  const transaction = connection.transaction(STORE, "readwrite");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [note] = await Promise.all([write(transaction.objectStore(STORE)), ended]);
  stored = storing ?? stored;
  if (note && note === readNote()) localStorage.removeItem(NOTE);
  if (!isWanted && ownNote && ownNote === readNote()) localStorage.removeItem(NOTE);
  noteStored();
}

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<string | undefined>} the note that was taken in
 */
async function write(store) {
  const [stamp, count] = (await answer(store.get(HEAD))) ?? ["", 0];
  const isForeign = stamp !== stored.stamp;
  const base = isForeign ? { stamp, chunks: await answer(store.getAll(IDBKeyRange.upperBound(count, true))) } : stored;
  const note = readNote();
  /** @type {Note | undefined} */
  const left = note && note !== ownNote ? JSON.parse(note) : undefined;
  const noted = left && withNote(base, left);
  // If the site's data was cleared under this tab, what the tab has is written again.
  const chunks = noted ?? (isForeign && count > 0 ? base.chunks : undefined);
  if (chunks && !rebaseDatabase(join(chunks))) {
    isLeftAlone = true;
    throw new Error("unreadable");
  }
    // Another tab has written since the note was left, so its games go beside that tab's.
  if (left?.games && !noted) addGames(left.games);
  stored = base;

  /** @type {Chunk[]} */
  const now = updateDatabase();
  const changed = [...now.keys()].filter((index) => now[index] !== stored.chunks[index]);
  if (changed.length > 0) {
    storing = { stamp: crypto.getRandomValues(new BigUint64Array(1)).join(), chunks: now };
    try {
      for (const index of changed) store.put(now[index], index);
      store.put([storing.stamp, now.length], HEAD);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
  }
  store.transaction.commit();
  return note === ownNote ? undefined : note;
}

/**
 * Called by `updateDatabase`. A chunk that is as it is stored is that very one, and any other is a copy.
 * @param {Chunk} image
 */
export function compareImage(image) {
  return Array.from({ length: Math.ceil(image.length / CHUNK_BYTES) }, (_, index) => {
    const [chunk, old] = [image.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES), stored.chunks[index]];
    return old && isSame(chunk, old) ? old : chunk.slice();
  });
}

/**
 * A closing page cannot wait for a transaction. It leaves what is not stored yet in `localStorage`, which takes it at
 * once, and the next transaction of any tab takes it in.
 */
export function leaveNote() {
  if (!isSyncing || isLeftAlone) return;
  /** @type {Chunk[]} */
  const now = updateDatabase();
  // The transaction under way may yet end well, so the note must fit either image.
  const bases = storing ? [stored, storing] : [stored];
  const changed = [...now.entries()].filter(([index, chunk]) => bases.some(({ chunks }) => chunks[index] !== chunk));
  /** @type {Note} */
  const note = {
    bases: bases.map(({ stamp }) => stamp),
    count: now.length,
    changed: changed.map(([index, chunk]) => [index, btoa(String.fromCharCode(...chunk))]),
  };
    try {
    for (const each of [note, { ...note, games: unstoredGames() }]) {
      const text = JSON.stringify(each);
      localStorage.setItem(NOTE, text);
      ownNote = text;
    }
  } catch {
    // There is no room, as for a game with a large photo.
  }
}

function readNote() {
  try {
    return localStorage.getItem(NOTE) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Image} image
 * @param {Note} note
 * @returns {Chunk[] | undefined} nothing if the note was left for another image
 */
function withNote(image, { bases, count, changed }) {
  if (!bases.includes(image.stamp)) return undefined;
  const chunks = image.chunks.slice(0, count);
  for (const [index, text] of changed) chunks[index] = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  return chunks;
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return Promise.race([answer(request), new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Chunk[]} chunks */
function join(chunks) {
  const image = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.forEach((chunk, index) => image.set(chunk, index * CHUNK_BYTES));
  return image;
}

/**
 * @param {Chunk} one
 * @param {Chunk} other
 */
function isSame(one, other) {
  const [left, right] = [one, other].map((chunk) => new Int32Array(chunk.buffer, chunk.byteOffset, chunk.length / 4));
  let index = 0;
  while (index < left.length && left[index] === right[index]) index += 1;
  return index === left.length && index === right.length;
}
