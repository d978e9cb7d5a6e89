// Keeps the database of games in IndexedDB. Tabs share it: a transaction is the lock, and
// inside it a tab first takes in what the others have written.

import { inTransaction, join, open, readImage, split, writeImage } from "./chunks.js";
import { addGames, noteNotStored, noteStored, rebaseDatabase, unstoredGames, updateDatabase } from "./qiyuan.js";

const DATABASE = "qiyuan";
const [SETTINGS, NOTE] = ["qiyuan-settings", "qiyuan-unstored"];
const RETRY_MS = 5000;

/** @typedef {import("./chunks.js").Chunk} Chunk */
/** @typedef {import("./chunks.js").Image} Image */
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
  connection ??= await open(DATABASE);
  const note = await inTransaction(connection, write);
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
  const base = await readImage(store, stored);
  const note = readNote();
  /** @type {Note | undefined} */
  const left = note && note !== ownNote ? JSON.parse(note) : undefined;
  const noted = left && withNote(base, left);
  // If the site's data was cleared under this tab, what the tab has is written again.
  const chunks = noted ?? (base !== stored && base.chunks.length > 0 ? base.chunks : undefined);
  if (chunks && !rebaseDatabase(join(chunks))) {
    isLeftAlone = true;
    throw new Error("unreadable");
  }
  // Another tab has written since the note was left, so its games go beside that tab's.
  if (left?.games && !noted) addGames(left.games);
  stored = base;

  storing = writeImage(store, stored, updateDatabase());
  store.transaction.commit();
  return note === ownNote ? undefined : note;
}

/** @param {Chunk} image from `updateDatabase` */
export const compareImage = (image) => split(image, stored);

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
