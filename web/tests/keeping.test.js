// Nothing is lost: to a reload, a closed tab, a second tab, refused storage, a lost connection or an update.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { DESKTOP, PHONE, Tab, suite } from "./driver.js";

const test = suite();
const BEGUN = "#gomoku&moves=a1&rule=freestyle&size=15";

async function playing(open, ...points) {
  const tab = await open(BEGUN);
  await tab.sees("Last move a1");
  await tab.place(...points);
  return tab;
}

const isInstalled = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: a reload goes on with the game, and does not open the link again`, device, async ({ open }) => {
    const tab = await playing(open, "h8", "i9");
    await tab.reload();
    await tab.sees("Last move i9");
  });

  test(`${name}: after one visit it plays and prints offline`, device, async ({ open, site, context }) => {
    await isInstalled(await open());
    await context.pages()[0].close();
    site.close();
    await context.setOffline(true);
    const tab = await open();
    await tab.place("h8");
    await tab.sees(/Last move (?!h8)\w+\. Your move/);
    await tab.press("tab", "Maze");
    await tab.menu("Game", "Print…");
    const { buffer } = await tab.download(() => tab.press("button", "Save for printing…"));
    assert.match(buffer.toString("latin1"), /^%PDF-.*%%EOF$/s);
  });
}

test("a move that IndexedDB has not taken yet survives the page", DESKTOP, async ({ open }) => {
  const tab = await playing(open, "h8");
  // From now on no transaction gets an answer.
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.get = () => ({})));
  await tab.place("i9");
  await tab.reload();
  await tab.sees("Last move i9");
  await tab.reload();
  await tab.sees("Last move i9");
  await tab.press("tab", "Records");
  await tab.find("radio", "Unfinished (1)").waitFor({ state: "attached" });
});

test("such a move is kept under Records if another tab has written meanwhile", DESKTOP, async ({ open }) => {
  const [tab, other] = [await playing(open, "h8"), await open()];
  await other.place("c3");
  await tab.page.bringToFront();
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.get = () => ({})));
  await tab.place("i9", "j10");
  await tab.reload();
  await tab.press("tab", "Records");
  await tab.press("radio", "Unfinished (2)");
  await tab.press("button", /, Unfinished, 4, /i);
  await tab.sees("Last move j10");
});

test("two tabs that play on from one game keep both lines", DESKTOP, async ({ open }) => {
  const one = await playing(open, "h8");
  const other = await open();
  await other.sees("Last move h8");
  for (const [tab, point] of [[other, "c3"], [one, "m13"], [other, "c4"], [one, "m12"], [one, "m11"]]) {
    await tab.page.bringToFront();
    await tab.place(point);
  }
  await Promise.all([one.page.close(), other.page.close()]);
  const tab = await open();
  await tab.sees("Last move m11");
  await tab.press("tab", "Records");
  await tab.press("radio", "Unfinished (2)");
  await tab.press("button", /, Unfinished, 4, /i);
  await tab.sees("Last move c4");
});

test("with storage refused, play goes on under a banner", PHONE, async ({ open, context }) => {
  await context.addInitScript(() => {
    const refuse = () => { throw new DOMException("", "SecurityError"); };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  const tab = await open();
  await tab.sees("this browser keeps no data");
  await tab.place("h8");
  await tab.sees(/Last move (?!h8)\w+\. Your move/);
});

test("storage that was full catches up", DESKTOP, async ({ open }) => {
  const tab = await playing(open, "h8");
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  });
  await tab.place("i9");
  await tab.sees("storage is full");
  await tab.page.evaluate(() => window.makeRoom());
  await tab.place("j10");
  await tab.sees("has caught up");
  await tab.reload();
  await tab.sees("Last move j10");
});

test("an update is taken whole or not at all, and keeps the game", DESKTOP, async ({ open, site, context }) => {
  const tab = await playing(open, "h8");
  await isInstalled(tab);
  const [read, folder] = [site.read, /(\w+)\/page\.js/.exec(site.read("index.html"))[1]];
  const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const moved = (name) => read(name).toString().replaceAll(folder, "newer");
  const publish = (missing) => (name) => {
    if (name.startsWith(folder) || name === missing) throw new Error("not there");
    if (name.startsWith("newer/")) return read(name.replace("newer", folder));
    const rehash = (text, file) => text.replace(hash(read(file)), hash(moved(file)));
    return ["index.html", "manifest.json"].reduce(rehash, moved(name));
  };
  const update = () =>
    tab.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => (installing.onstatechange = () => /redundant|activated/.test(installing.state) && done()));
      return installing.state;
    });
  const version = (each) => each.page.evaluate(() => document.querySelector("script").src.split("/").at(-2));

  site.read = publish("newer/weights.bin.zlib");
  assert.equal(await update(), "redundant");
  await tab.reload();
  assert.equal(await version(tab), folder);

  site.read = publish();
  assert.equal(await update(), "activated");
  await tab.sees("A new version");
  // The older page still gets its own files for new workers.
  await tab.menu("Game", "Analysis board");
  await tab.sees("Depth");
  const newer = await Tab.open(context, site.address);
  assert.equal(await version(newer), "newer");
  await newer.sees("Last move h8");
});
