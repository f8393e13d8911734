// The page in Chromium: what it first loads, how soon it can be typed in, and its work during a reply.
import { launchChromium } from "../../tests/support/browser.js";
import { RUNS, median, repeated, rounded, timed } from "../measure.js";

const VIEWPORT = { width: 1400, height: 900 };
const WORDS = 3000;
/** For the start of a browser's new process, and for what a page does after its load event. */
const SETTLE_MS = 1000;

/** In a browser profile of its own, and so with an empty cache. */
async function withPage(browser, work) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    await page.waitForTimeout(SETTLE_MS);
    return await work(page, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

async function firstLoadKb(page, url) {
  await page.goto(url);
  await page.waitForTimeout(SETTLE_MS);
  const sizes = await page.evaluate(() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.encodedBodySize));
  return { "Page: first load, compressed, kB": rounded(sizes.reduce((sum, size) => sum + size) / 1000), "Page: its requests": sizes.length };
}

/** Runs in the page. In each frame it types, until that enables Send, and then waits for the frame to be painted. */
function watchComposer() {
  window.usableAt = new Promise((resolve) => {
    requestAnimationFrame(function tryTyping() {
      const [box, send] = ["msg", "btnSend"].map((id) => document.getElementById(id));
      if (box) Object.assign(box, { value: "Hello" }).dispatchEvent(new Event("input"));
      if (!send || send.disabled) return requestAnimationFrame(tryTyping);
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    });
  });
}

async function throttledLoad(page, devtools, url) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchComposer);
  await page.goto(url);
  return page.evaluate(async () => [await window.usableAt, performance.getEntriesByType("navigation")[0].loadEventStart].map(Math.round));
}

async function loading(browser, url) {
  const loads = [];
  while (loads.length < RUNS) loads.push(await withPage(browser, (page, devtools) => throttledLoad(page, devtools, url)));
  return {
    "Page: composer usable at 4× CPU throttling, ms": median(loads.map(([usable]) => usable)),
    "Page: every control loaded, ms": median(loads.map(([, whole]) => whole)),
  };
}

async function streaming(page, devtools, client) {
  const chat = await client.newChat();
  await page.goto(`${client.url}/session/${chat}`);
  await page.waitForTimeout(SETTLE_MS);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((tasks) => window.longTasks.push(...tasks.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });
  });
  const before = await busyMs();
  // Waiting in the page would add to the work that is measured.
  await client.fetch("/api/chat", { session_id: chat, message: `@count ${WORDS} 3` });
  await page.waitForTimeout(500);
  const busy = (await busyMs()) - before;
  await page.getByText(`w${WORDS - 1}`).first().waitFor();
  return { "Page: main thread while 3,000 words stream, ms": Math.round(busy), "Page: tasks over 50 ms meanwhile": await page.evaluate(() => window.longTasks.length) };
}

export async function page({ client, longChat }) {
  const browser = await launchChromium();
  try {
    return {
      "Page: the long chat served, ms": await repeated(() => timed(() => client.fetch(`/session/${longChat}`)), 31),
      ...(await withPage(browser, (page) => firstLoadKb(page, client.url))),
      ...(await loading(browser, client.url)),
      ...(await withPage(browser, (page, devtools) => streaming(page, devtools, client))),
    };
  } finally {
    await browser.close();
  }
}
