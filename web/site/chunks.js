// The bytes of an SQLite file in IndexedDB. They are kept in chunks, so that a small change is a small write.

const [STORE, HEAD] = ["games", "head"];
const CHUNK_BYTES = 32 << 10;
/** Some browsers neither open a database nor refuse to. */
const PATIENCE_MS = 4000;

/** @typedef {Uint8Array<ArrayBuffer>} Chunk */
/** @typedef {{stamp: string, chunks: Chunk[]}} Image Each write gives it a new stamp. */

/**
 * Runs `work` in a transaction, which is also the lock against other tabs, and waits until that is stored.
 * @template T
 * @param {IDBDatabase} connection
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
export async function inTransaction(connection, work) {
  const transaction = connection.transaction(STORE, "readwrite");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore(STORE)), ended]))[0];
}

/**
 * @param {IDBObjectStore} store
 * @param {Image} known
 * @returns {Promise<Image>} `known` itself, unless someone else has written since
 */
export async function readImage(store, known) {
  const [stamp, count] = (await answer(store.get(HEAD))) ?? ["", 0];
  return stamp === known.stamp ? known : { stamp, chunks: await answer(store.getAll(IDBKeyRange.upperBound(count, true))) };
}

/**
 * @param {IDBObjectStore} store
 * @param {Image} stored
 * @param {Chunk[]} chunks as `split` made them of `stored`
 * @returns {Image | undefined} nothing if nothing has changed
 */
export function writeImage(store, stored, chunks) {
  const changed = [...chunks.keys()].filter((index) => chunks[index] !== stored.chunks[index]);
  if (changed.length === 0) return undefined;
  const stamp = crypto.getRandomValues(new BigUint64Array(1)).join();
  try {
    for (const index of changed) store.put(chunks[index], index);
    store.put([stamp, chunks.length], HEAD);
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  return { stamp, chunks };
}

/**
 * A chunk that is as it is stored is that very one, and any other is a copy.
 * @param {Chunk} image
 * @param {Image} stored
 */
export function split(image, stored) {
  return Array.from({ length: Math.ceil(image.length / CHUNK_BYTES) }, (_, index) => {
    const [chunk, old] = [image.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES), stored.chunks[index]];
    return old && isSame(chunk, old) ? old : chunk.slice();
  });
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
export function open(name) {
  const request = indexedDB.open(name, 1);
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
export function join(chunks) {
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
