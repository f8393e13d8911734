// Measures what must stay flat: opening a long chat beside a short one, and the server's work for a
// token early and late in a long reply. Linux only. See docs/performance.md.
import { RealAgent } from "../tests/support/agent.js";
import { Server, endedReply, launchChromium, replyShows, send, unique } from "../tests/support/browser.js";
import { RELEASE, cpuMs, median } from "./measure.js";

const SAMPLE_WORDS = 3000;
const REPLY_WORDS = 30_000;

async function opening(server, page, chat) {
  const [served, usable] = [[], []];
  for (let run = 0; run < 21; run += 1) {
    const start = performance.now();
    await (await fetch(`${server.url}/session/${chat}`)).text();
    served.push(performance.now() - start);
    await page.goto(`${server.url}/session/${chat}`);
    usable.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
  }
  return { "served, ms": median(served).toFixed(1), "usable, ms": median(usable).toFixed(0) };
}

/** Streams one long reply, pausing around its first and last stretch to read the counters. */
async function streaming(server, agent, page, chat) {
  const holds = [unique(), unique(), unique(), unique()];
  const lastStart = REPLY_WORDS - SAMPLE_WORDS;
  const stretches = [`@count 1 0`, `@count ${SAMPLE_WORDS} 3 1`, `@count ${lastStart - SAMPLE_WORDS - 1} 0 ${SAMPLE_WORDS + 1}`, `@count ${SAMPLE_WORDS} 3 ${lastStart}`];
  const lastWords = [0, SAMPLE_WORDS, lastStart - 1, REPLY_WORDS - 1];
  await page.goto(`${server.url}/session/${chat}`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const counters = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return [cpuMs(server.pid), metrics.find(({ name }) => name === "TaskDuration").value * 1000];
  };
  await send(page, stretches.map((stretch, n) => `${stretch}\n@hold ${holds[n]}`).join("\n"));
  const readings = [];
  for (const [n, hold] of holds.entries()) {
    await shownWithoutPolling(page, `w${lastWords[n]}`);
    readings.push(await counters());
    agent.model.release(hold);
  }
  await endedReply(page, 16);
  const per1000 = (from, counter) => (((readings[from + 1][counter] - readings[from][counter]) / SAMPLE_WORDS) * 1000).toFixed(0);
  return { "server, first": per1000(0, 0), "server, last": per1000(2, 0), "page, first": per1000(0, 1), "page, last": per1000(2, 1) };
}

/** Playwright's own waiting would search the whole reply on the main thread that is being measured. */
async function shownWithoutPolling(page, word) {
  if (word === "w0") return replyShows(page, word);
  return page.evaluate(async (last) => {
    const tail = () => document.querySelector("#messages").lastElementChild.querySelector(".prose").lastElementChild.lastElementChild;
    while (!tail().textContent.trimEnd().endsWith(last)) await new Promise((resolve) => setTimeout(resolve, 200));
  }, word);
}

const [agent, browser] = await Promise.all([RealAgent.create(), launchChromium()]);
const server = await new Server(agent).start(RELEASE);
try {
  server.seedLongChat();
  server.sql(`
    INSERT INTO sessions (id, title, workspace, created_at, updated_at, last_message_at, message_count) VALUES ('short', 'A short chat', '${server.workspace}', 0, 0, 0, 30);
    INSERT INTO messages (session_id, idx, role, created_at, content) SELECT 'short', idx, role, created_at, content FROM messages WHERE idx < 30;`);
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  console.table({ "30 messages": await opening(server, page, "short"), "2,000 messages": await opening(server, page, "long") });
  console.log(`CPU ms per 1,000 tokens, in the first and last ${SAMPLE_WORDS} of a ${REPLY_WORDS}-word reply:`);
  console.table({ "30 messages": await streaming(server, agent, page, "short"), "2,000 messages": await streaming(server, agent, page, "long") });
} finally {
  await Promise.all([browser.close(), server.close(), agent.close()]);
}
