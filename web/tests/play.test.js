// Each game to its end, with a mouse and with a finger.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, qiyuan, suite } from "./driver.js";

const test = suite();
const MAZE = "#maze&seed=7&size=5x5&loops=0&shape=square&algorithm=backtracker";

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The way through that maze, as the native program makes it. */
function wayOut() {
  const rows = qiyuan(["maze", "generate", "--size", "5x5", "--seed", "7", "--algorithm", "backtracker"]).split("\n");
  const search = (way) => {
    const [x, y] = way.at(-1);
    if (x === 4 && y === 4) return way;
    const steps = [[1, 0], [0, 1], [-1, 0], [0, -1]].filter(([dx, dy]) => rows[2 * y + 1 + dy][2 * x + 1 + dx] !== "#");
    const isNew = ([nx, ny]) => Math.min(nx, ny) >= 0 && !way.some(([px, py]) => px === nx && py === ny);
    return steps.map(([dx, dy]) => [x + dx, y + dy]).filter(isNew).map((next) => search([...way, next])).find(Boolean);
  };
  return search([[0, 0]]);
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${name}: Gomoku against the computer, to a record`, device, async ({ open }) => {
    const tab = await open();
    // Level 1 dawdles, and may take one of the points below.
    if (tab.isPhone) await tab.press("button", "Options");
    await tab.press("combobox", "Level");
    await tab.tap(middle((await tab.controls()).findLast(({ name }) => name?.startsWith("Level 4"))));
    if (await tab.find("button", "Close").count()) await tab.press("button", "Close");
    const corners = ["a1", "a15", "o1", "o15", "a4", "a12", "o4", "o12", "d1", "l1", "d15", "l15", "a8", "o8", "h1"];
    for (const [index, point] of corners.entries()) {
      await tab.place(point);
      await tab.sees(new RegExp(`Last move (?!${point}\\.)[a-o]\\d+\\. (Your move|White wins)`));
      if ((await tab.board().textContent()).includes("White wins")) break;
      assert.ok(index < corners.length - 1, "the computer never made five");
    }
    await tab.press("tab", "Records");
    await tab.find("radio", "Finished (1)").waitFor({ state: "attached" });
  });

  test(`${name}: tiles from a link, to the end`, device, async ({ open }) => {
    const tab = await open("#tiles&board=1-2-3-0-4-6-7-5-8&size=3x3");
    await tab.sees("0 4 6");
    const box = await tab.board().boundingBox();
    const cell = (x, y) => ({ x: box.x + (box.width * (x + 0.5)) / 3, y: box.y + (box.height * (y + 0.5)) / 3 });
    await tab.tap(cell(1, 1));
    // A swipe may start anywhere, and a mouse drags the tile itself.
    await tab.drag(tab.isPhone ? [cell(2, 1), cell(2, 0.7), cell(2, 0.3)] : [cell(1, 2), cell(1, 1.7), cell(1, 1.3)]);
    await tab.drag([cell(2, 2), cell(1.7, 2), cell(1.3, 2)]);
    assert.match(await tab.sees("the fewest possible"), /Solved in .* 3 moves/);
  });

  test(`${name}: a maze from a link is the desktop's, and is traced to its exit`, device, async ({ open }) => {
    const tab = await open(MAZE);
    await tab.sees("Column 1, row 1");
    await tab.settle();
    const [box, way] = [await tab.board().boundingBox(), wayOut()];
    const side = Math.min((box.width * 0.904) / 5, 96);
    await tab.drag(way.map(([x, y]) => ({ x: box.x + box.width / 2 + (x - 2) * side, y: box.y + box.height / 2 + (y - 2) * side })));
    assert.match(await tab.sees("You found the cheese"), new RegExp(`${way.length - 1} steps`));
  });
}

test("a first tap aims, a tap elsewhere aims again, and a second tap places", PHONE, async ({ open }) => {
  const tab = await open("#gomoku&moves=a1&rule=freestyle&size=15");
  await tab.sees("Last move a1");
  await tab.tap(await tab.crossing("h8"));
  await tab.tap(await tab.crossing("i8"));
  await tab.sees("i8: tap again");
  assert.match(await tab.board().textContent(), /Last move a1/);
  const { x, y } = await tab.crossing("i8");
  await tab.tap({ x: x + 13, y });
  await tab.sees("Last move i8");
});

test("a pinch zooms a maze, and takes no step", PHONE, async ({ open }) => {
  const tab = await open(MAZE.replace("5x5", "30x30"));
  await tab.sees("Column 1, row 1");
  const clip = await tab.board().boundingBox();
  const before = await tab.page.screenshot({ clip });
  const finger = (x, way) => [0, 1, 2, 3, 4].map((step) => ({ x: x + way * step * 20, y: 200 }));
  await tab.drag(finger(150, -1), finger(200, 1));
  assert.ok(!before.equals(await tab.page.screenshot({ clip })));
  assert.match(await tab.board().textContent(), /Column 1, row 1/);
});

test("a review, a proof and the best lines come from workers", DESKTOP, async ({ open }) => {
  const tab = await open("#gomoku&moves=h8a1i8a3j8a5&rule=freestyle&size=15");
  await tab.sees("Last move a5");
  await tab.menu("Game", "Analysis board");
  await tab.sees("Depth");
  await tab.menu("Game", "Find a win");
  await tab.sees("A proven win");
  await tab.press("button", "Back");
  await tab.menu("Game", "Review");
  await tab.sees("Accuracy");
});

test("a search that is no longer wanted ends with its worker", DESKTOP, async ({ open }) => {
  const tab = await open("#gomoku&moves=h8i9&rule=renju&size=15");
  await tab.sees("Last move i9");
  await tab.menu("Game", "Analysis board");
  await tab.sees("Depth");
  const closed = Promise.any(tab.page.workers().map((worker) => worker.waitForEvent("close")));
  await tab.press("button", "Back to the game");
  await closed;
});

test("the engine's vectors search the same nodes as the desktop's", DESKTOP, async ({ open }) => {
  const tab = await open();
  const native = JSON.parse(qiyuan(["gomoku", "bench", "--depth", "7", "--json"]));
  assert.equal((await tab.benchEngine(7)).nodes, native.nodes);
});
