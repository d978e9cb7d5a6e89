// Installs the service worker, which a browser allows only over HTTPS and on its own computer.

/** @param {() => void} onUpdate called when a newer version has arrived whole */
export function installForOffline(onUpdate) {
  const ownFolder = new URL(".", import.meta.url).href;
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => data.folder !== ownFolder && onUpdate());
    workers.startMessages();
    workers.register("service-worker.js", { updateViaCache: "none" }).then(
      // An installed page may stay open for weeks.
      (registration) => document.addEventListener("visibilitychange", () => registration.update().catch(() => {})),
      () => {},
    );
  } catch {
    // The page still works while it is online.
  }
  // A browser may clear a site's data to make room. Some ask the player before they promise not to, so only an
  // installed page asks for that.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}
