// Fetches the program and starts it.

import { addProgress, element, hasStopped, stop } from "./cover.js";
import { setWorkerModule } from "./jobs.js";
import { installForOffline } from "./offline.js";
import instantiate, { Page } from "./qiyuan.js";
import { leaveNote } from "./storage.js";

/**
 * The large files are packed in advance, because a plain server sends them as they are.
 * @param {string} name
 */
async function fetchPacked(name) {
  const response = await fetch(new URL(`${name}.zlib`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, next) {
      addProgress(chunk.byteLength);
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** The service worker keeps the program unpacked, which saves a slow phone half a second. */
async function compile() {
  const unpacked = await globalThis.caches?.match(new URL("qiyuan.wasm", import.meta.url)).catch(() => undefined);
  return unpacked ? WebAssembly.compileStreaming(unpacked) : WebAssembly.compile(await fetchPacked("qiyuan.wasm"));
}

async function load() {
  const compiling = compile();
  setWorkerModule(compiling);
  const [module, regular, bold] = await Promise.all([compiling, fetchPacked("regular.otf"), fetchPacked("bold.otf")]);
  await instantiate({ module_or_path: module });
  return { regular, bold };
}

/** @param {Page} page */
function openLink(page) {
  if (location.hash.length > 1) {
    page.openLink(location.href);
    // A reload must go on with the game, and not open the link again.
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/** @param {Page} page */
function listen(page) {
  const save = () => {
    page.saveNow();
    leaveNote();
  };
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  addEventListener("hashchange", () => openLink(page));
  addEventListener("error", () => page.failure() && stop("stopped", page.failure()));
  // The window is told of a finger by its touch events. This one comes first, and would pass for a mouse's.
  document.addEventListener("pointerdown", (event) => event.pointerType === "touch" && event.stopPropagation(), true);
  document.addEventListener("keydown", (event) => isQiyuansKey(event) && event.preventDefault(), true);
  // A phone takes the graphics of a hidden page away, and egui cannot start them again.
  element("canvas").addEventListener("webglcontextlost", () => {
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else stop("stopped", "WebGL context lost");
  });
}

/**
 * Those that a browser would act on too. eframe keeps the usual ones from it.
 * @param {KeyboardEvent} event
 */
function isQiyuansKey({ key, altKey, ctrlKey, metaKey }) {
  return /^F([1-4]|10)$/.test(key) || (altKey && key === "n") || ((ctrlKey || metaKey) && /^[by]$/.test(key));
}

async function start() {
  const fonts = await load().catch((cause) => stop(cause instanceof WebAssembly.CompileError ? "too-old" : "not-loaded", cause));
  if (!fonts) return;
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  // eframe then gets this context. egui smooths its own edges, and doing it twice would only drain a battery.
  canvas.getContext("webgl2", { antialias: false, depth: false });
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const site = location.origin + location.pathname;
  const starting = Page.start(canvas, site, [...navigator.languages], seed, fonts.regular, fonts.bold);
  const page = await starting.catch((cause) => stop("no-graphics", cause));
  if (!page) return;
  canvas.focus();
  listen(page);
  openLink(page);
  installForOffline(() => page.tellOfUpdate());
}

if (!hasStopped()) start();
