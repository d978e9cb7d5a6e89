// Keeps the site for use offline. A version's files are in a folder of its own name, and are cached all or not at
// all, so two versions never mix. `packaging/web` fills in the folder, and each file with its hash.

const FOLDER = "@FOLDER@";
/** @type {Record<string, string>} */
const FILES = JSON.parse(`@FILES@`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites on the same server share the list of caches. */
const PREFIX = `qiyuan ${scope} `;
const CACHE = PREFIX + FOLDER;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const isPage = event.request.mode === "navigate" && [scope, `${scope}index.html`].includes(address);
  if (isPage) event.waitUntil(removeOldVersions());
  event.respondWith(respond(isPage ? `${scope}index.html` : address, event.request));
});

async function install() {
  const request = (/** @type {[string, string]} */ [path, integrity]) =>
    new Request(path, { integrity, cache: path.startsWith(FOLDER) ? "default" : "no-cache" });
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(FILES).map(request));
  const packed = await cache.match(`${FOLDER}/qiyuan.wasm.zlib`);
  const unpacked = packed?.body?.pipeThrough(new DecompressionStream("deflate"));
  await cache.put(`${FOLDER}/qiyuan.wasm`, new Response(unpacked, { headers: { "content-type": "application/wasm" } }));
  await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage({ folder: `${scope}${FOLDER}/` });
}

/** A page of an older version still needs its files for each worker that it starts. */
async function removeOldVersions() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 0) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function respond(address, request) {
  const options = { ignoreVary: true };
  const cached = (await caches.match(address, { ...options, cacheName: CACHE })) ?? (await caches.match(address, options));
  if (!cached) return fetch(request);
  // Some servers redirect index.html to its folder, and a browser takes no redirected answer for a page.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}
