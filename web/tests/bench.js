// The figures in docs/internals/benchmarks.md. `QIYUAN=target/release/qiyuan node web/tests/bench.js`, with no other load.

import { PHONE, Tab, launch, qiyuan, serve } from "./driver.js";

const RUNS = 5;
const DEPTH = 13;
const [site, browser] = [await serve(), await launch()];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const spread = (values, unit) => `${median(values).toFixed(0)} ${unit} (${Math.min(...values).toFixed(0)} to ${Math.max(...values).toFixed(0)})`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

async function repeat(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  return values;
}

async function inNewProfile(work, options = {}) {
  const context = await browser.newContext({ ...PHONE, ...options });
  site.requests.length = 0;
  const result = await work(await Tab.open(context, site.address), context);
  await context.close();
  return result;
}

const fetched = () => [...new Map(site.requests.map(({ name, bytes }) => [name, bytes])).values()].reduce((a, b) => a + b);

await inNewProfile(async (tab) => {
  console.log("fetched before the first move:", megabytes(fetched()));
  await tab.place("h8");
  await tab.sees(/Last move (?!h8)\w+\. Your move/);
  console.log("with the computer's reply:", megabytes(fetched()));
}, { serviceWorkers: "block" });

await inNewProfile(async (tab, context) => {
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  console.log("for offline play:", megabytes(fetched()));
  await tab.place("h8");
  await tab.page.addInitScript(() => {
    const watch = () => (document.querySelector("[aria-description*='Your move']") ? (window.playableAt = performance.now()) : requestAnimationFrame(watch));
    watch();
  });
  await (await context.newCDPSession(tab.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await repeat(RUNS, async () => {
    await tab.page.goto("about:blank");
    await tab.page.goto(site.address);
    return (await tab.page.waitForFunction(() => window.playableAt)).jsonValue();
  });
  console.log("warm start to a resumed game, slowed 4 times:", spread(times, "ms"));
});

await inNewProfile(async (tab) => {
  const ratios = await repeat(RUNS, async () => {
    const [native, web] = [JSON.parse(qiyuan(["gomoku", "bench", "--json", "--depth", String(DEPTH)])), await tab.benchEngine(DEPTH)];
    console.log(`  nodes ${web.nodes} and ${native.nodes}; a second ${Math.round(web.nodes / web.seconds)} and ${native.nodes_per_second}`);
    return (100 * web.nodes) / web.seconds / native.nodes_per_second;
  });
  console.log("the engine, beside native:", spread(ratios, "%"));
});

/** The bytes of the WebAssembly memory of the page and of each worker, which never shrinks. */
function memories(tab) {
  const size = async (folder) => (await (await import(new URL("qiyuan.js", folder ?? location))).default()).memory.buffer.byteLength;
  const inPage = tab.page.locator("script[type=module]").evaluate((script) => script.src).then((src) => tab.page.evaluate(size, src));
  return Promise.all([inPage, ...tab.page.workers().map((worker) => worker.evaluate(size))]);
}

const hints = await repeat(RUNS, () =>
  inNewProfile(async (tab) => {
    await tab.press("tab", "Tiles");
    await tab.menu("Game", "Shuffle 4×4");
    await tab.page.waitForTimeout(2000);
    const began = performance.now();
    await tab.press("button", "Hint");
    await tab.page.waitForFunction(() => document.querySelector("#controls").textContent.includes("Hint: slide"));
    return { time: performance.now() - began, bytes: (await memories(tab)).reduce((a, b) => a + b) };
  }),
);
console.log("the first 4×4 hint:", spread(hints.map(({ time }) => time), "ms"), "in", megabytes(Math.max(...hints.map(({ bytes }) => bytes))));

await inNewProfile(async (tab) => {
  await tab.follow("#gomoku&moves=h8i9&rule=renju&size=15");
  await tab.page.evaluate(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      window.stoppedAfter ??= performance.now() - window.tappedAt;
      terminate.call(this);
    };
    addEventListener("pointerup", () => ([window.tappedAt, window.stoppedAfter] = [performance.now(), undefined]), true);
  });
  const times = await repeat(RUNS, async () => {
    await tab.menu("Game", "Analysis board");
    await tab.sees(/Black \d+%/);
    await tab.press("button", "Back to the game");
    return (await tab.page.waitForFunction(() => window.stoppedAfter)).jsonValue();
  });
  console.log("from a tap to the end of a search:", spread(times, "ms"));
});

await inNewProfile(async (tab) => {
  await tab.page.evaluate(() => new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)))).observe({ type: "longtask" }));
  const maze = (side) => tab.follow(`#maze&seed=1&size=${side}x${side}&loops=0&shape=square&algorithm=backtracker`);
  const work = {
    "analysis": () => tab.menu("Game", "Analysis board"),
    "a new picture": () => tab.press("tab", "Tiles"),
    "a 100×100 maze": () => maze(100),
    "its film": () => tab.menu("View", "Watch it being made"),
    "a 1000×1000 maze": () => maze(1000),
    "that one's film": () => tab.menu("View", "Watch it being made"),
  };
  for (const [name, begin] of Object.entries(work)) {
    await tab.page.evaluate(() => (window.longest = 0));
    await begin();
    await tab.page.waitForTimeout(4000);
    console.log(`the page's longest task over 50 ms, for ${name}:`, await tab.page.evaluate(() => window.longest), "ms");
  }
});

await browser.close();
site.close();
