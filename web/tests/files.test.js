// Files, links and backups, between the page and the desktop.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DESKTOP, PHONE, ROOT, Tab, qiyuan, suite } from "./driver.js";

const test = suite();
const file = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });

function onDisk({ name, buffer }) {
  const path = join(mkdtempSync(join(tmpdir(), "qiyuan-")), name);
  writeFileSync(path, buffer);
  return path;
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: a game comes in as a file, and goes out as a PDF with its Chinese names`, device, async ({ open, site }) => {
    const tab = await open();
    await tab.upload(file("棋谱.sgf", "(;GM[4]SZ[15]CA[UTF-8]PB[曹冬]PW[兰志仁];B[hh];W[ig])"), () => tab.menu("Game", "Open…"));
    await tab.sees("曹冬");
    await tab.menu("Game", "Save as…");
    await tab.press("combobox", "Format");
    await tab.press("menuitem", "PDF", 40);
    const saved = await tab.download(() => tab.press("button", "Download"));
    assert.equal(saved.name, "棋谱.pdf");
    assert.match(saved.buffer.toString("latin1"), /^%PDF-.*%%EOF$/s);
    await tab.sees("Saved as");
    assert.deepEqual((await tab.controls()).filter(({ role }) => role === "alert").map((each) => each.name), ["Saved as 棋谱.pdf"]);
    assert.ok(site.requests.some((request) => request.name.endsWith("print.otf.zlib")));
  });

  test(`${name}: a shared link opens here and on the desktop`, device, async ({ open, site }) => {
    const tab = await open("#gomoku&moves=h8i9&rule=renju&size=15");
    await tab.sees("Last move i9");
    await tab.place("j10");
    const link = await tab.link();
    assert.equal(link, `${site.address}#gomoku&moves=h8i9j10&rule=renju&size=15`);
    assert.match(qiyuan(["gomoku", "show", link]), /Renju/);
  });
}

test("a broken link says so, as text, and loses nothing", PHONE, async ({ open }) => {
  const tab = await open("#gomoku&moves=h8i9&rule=renju&size=15");
  await tab.sees("Last move i9");
  await tab.follow("#gomoku&moves=h8i9j1");
  await tab.sees("cut short");
  await tab.follow("#maze&%3Cimg%20src=x%3E");
  await tab.sees("<img src");
  assert.equal(await tab.page.locator("main img").count(), 0);
  assert.match(await tab.board().textContent(), /Last move i9/);
});

test("a dropped photo goes on the tiles, and is there after a reload", DESKTOP, async ({ open }) => {
  const tab = await open();
  await tab.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "photo.png"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [...readFileSync(join(ROOT, "web/site/icon-192.png"))]);
  await tab.sees("Your picture");
  await tab.reload();
  await tab.sees("Your picture");
});

test("a folder is a series of levels", DESKTOP, async ({ open }) => {
  const folder = join(onDisk(file("1.txt", "#####\n#P E#\n#####\n")), "..");
  writeFileSync(join(folder, "2.txt"), "######\n#P  E#\n######\n");
  const tab = await open();
  await tab.press("tab", "Maze");
  await tab.upload(folder, () => tab.menu("Game", "Open folder of levels…"));
  await tab.sees("1.txt (1/2)");
  await tab.menu("Edit", "Next level");
  await tab.sees("2.txt (2/2)");
});

test("a backup carries games to another browser, once", PHONE, async ({ open, browser, site }) => {
  const tab = await open("#gomoku&moves=h8i9&rule=renju&size=15");
  await tab.sees("Last move i9");
  await tab.place("j10");
  const backup = await tab.download(() => tab.menu("Game", "Back up…"));
  const other = await Tab.open(await browser.newContext(DESKTOP), site.address);
  await other.upload(backup, () => other.menu("Game", "Open…"));
  await other.sees("1 game is added");
  await other.upload(backup, () => other.menu("Game", "Open…"));
  await other.sees("were here already");
  await other.press("radio", "Unfinished (1)");
  await other.press("button", /, Unfinished, 3, /i);
  await other.sees("Last move j10");
  await other.page.context().close();
});
