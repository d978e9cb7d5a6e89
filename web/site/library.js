// A worker's copy of the library. A job that uses it runs inside one IndexedDB transaction, so it sees what other tabs
// have written, and a worker that is ended leaves what was there.

import { inTransaction, join, open, readImage, split, writeImage } from "./chunks.js";

const DATABASE = "qiyuan-library";

/** @type {import("./chunks.js").Image} What the server's library was read from, or last stored as. */
let stored = { stamp: "", chunks: [] };
/** @type {IDBDatabase | undefined} */
let connection;

export function forgetLibrary() {
  stored = { stamp: "", chunks: [] };
}

/** @param {import("./chunks.js").Chunk} image from `libraryChunks` */
export const compareLibrary = (image) => split(image, stored);

/**
 * If this fails, the page ends the worker, and with it any change that could not be stored.
 * @template T
 * @param {import("./qiyuan.js").JobServer} server
 * @param {() => T} job
 */
export async function withLibrary(server, job) {
  const run = () => {
    const [before, answer] = [server.libraryChanges(), job()];
    return { answer, hasChanged: server.libraryChanges() !== before };
  };
  try {
    connection ??= await open(DATABASE);
  } catch (refusal) {
    // Where the browser keeps nothing, the library is empty, which can be read as well as any.
    const { answer, hasChanged } = run();
    if (hasChanged) throw refusal;
    return answer;
  }
  return inTransaction(connection, async (store) => {
    const base = await readImage(store, stored);
    if (base !== stored) server.loadLibrary(join(base.chunks));
    stored = base;
    const { answer, hasChanged } = run();
    if (hasChanged) stored = writeImage(store, stored, server.libraryChunks()) ?? stored;
    return answer;
  });
}
