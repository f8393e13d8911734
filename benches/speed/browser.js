// The page in Chromium: what it first loads, how soon it can be typed in, and its work during a reply.
import { launchChromium } from "../../tests/support/browser.js";
import { repeated, rounded, timed } from "../measure.js";

const VIEWPORT = { width: 1400, height: 900 };
const WORDS = 3000;

/** In a browser profile of its own, and so with an empty cache. */
async function withPage(browser, work) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    return await work(page, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

async function firstLoadKb(page, url) {
  await page.goto(url);
  await page.waitForTimeout(1000);
  const sizes = await page.evaluate(() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.encodedBodySize));
  return { "Page: first load, compressed, kB": rounded(sizes.reduce((sum, size) => sum + size) / 1000), "Page: its requests": sizes.length };
}

/** By then every module has run, and with them the composer's. */
async function usableMs(page, devtools, url) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  if (!(await page.isEditable("#msg"))) throw new Error("The composer is not ready.");
  return page.evaluate(() => Math.round(performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
}

async function streaming(page, devtools, client) {
  const chat = await client.newChat();
  await page.goto(`${client.url}/session/${chat}`);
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
      "Page: composer usable at 4× CPU throttling, ms": await repeated(() => withPage(browser, (page, devtools) => usableMs(page, devtools, client.url))),
      ...(await withPage(browser, (page, devtools) => streaming(page, devtools, client))),
    };
  } finally {
    await browser.close();
  }
}
