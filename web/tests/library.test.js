// The library, which lives in IndexedDB and is used by workers.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, suite } from "./driver.js";

const test = suite();
const games = (name, ...sgf) => ({ name, mimeType: "", buffer: Buffer.from(sgf.join("")) });
const LIN = "(;GM[4]PB[Lin]PW[Oll]RE[B+];B[hh];W[ig]C[Slanted.];B[jh])";
const ABE = "(;GM[4]PB[Abe]PW[Oll]RE[0];B[hh];W[hg])";

test("games outlast a reload, and are exported", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.menu("View", "Library");
  await tab.upload(games("club.sgf", LIN, ABE), () => tab.press("button", "Add a file…"));
  await tab.sees("2 of 2 games");
  await tab.reload();
  await tab.menu("View", "Library");
  await tab.sees("2 of 2 games");
  await tab.press("button", "Select all");
  const saved = await tab.download(() => tab.press("button", "Export…"));
  assert.match(saved.buffer.toString(), /PB\[Abe\].*PB\[Lin\].*Slanted/s);
});

test("two tabs add to one library, and each sees the other's games", DESKTOP, async ({ open }) => {
  const tabs = [await open(), await open()];
  for (const [index, game] of [LIN, ABE].entries()) {
    await tabs[index].page.bringToFront();
    await tabs[index].menu("View", "Library");
    await tabs[index].upload(games("game.sgf", game), () => tabs[index].press("button", "Add a file…"));
    await tabs[index].sees(`${index + 1} of ${index + 1} games`);
  }
  await tabs[0].page.bringToFront();
  await tabs[0].follow("#gomoku&moves=h8g7&rule=freestyle&size=15");
  await tabs[0].menu("Game", "Analysis board");
  await tabs[0].sees("Lin – Oll: Slanted.");
  await tabs[0].menu("View", "Library");
  await tabs[0].sees("2 of 2 games");
});
