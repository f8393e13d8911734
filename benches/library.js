// Measures importing, listing and searching 10,000 chats. See docs/performance.md.
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RealAgent } from "../tests/support/agent.js";
import { Server, launchChromium } from "../tests/support/browser.js";
import { exchange, writeOldState } from "../tests/support/library.js";
import { RELEASE, footprint, repeated, seededRandom, timed } from "./measure.js";

const CHATS = 10_000;
const EXCHANGES = 10;

/** The same words on every run, with a few common ones and a long tail, as in prose. */
function writer() {
  const random = seededRandom();
  const word = () => (Math.floor(20_000 ** random()) * 7919 + 46656).toString(36);
  return (length) => Array.from({ length }, word).join(" ");
}

function writeChats(server) {
  const words = writer();
  let bytes = 0;
  for (let n = 0; n < CHATS; n += 1) {
    const messages = Array.from({ length: EXCHANGES }, () => exchange(words(20), words(120))).flat();
    if (n === CHATS - 1) messages[1].content += " 東京 needle-in-the-oldest";
    const time = Date.now() / 1000 - n * 3000;
    const chat = { session_id: `chat${n}`, title: words(4), created_at: time, updated_at: time, messages };
    bytes += JSON.stringify(chat).length;
    writeOldState(server, { [`sessions/chat${n}.json`]: chat });
  }
  return bytes;
}

const mebibytes = (bytes) => Math.round(bytes / 2 ** 20);
const [agent, browser] = await Promise.all([RealAgent.create({ started: false }), launchChromium()]);
const server = new Server(agent);
try {
  const oldBytes = writeChats(server);
  const start = performance.now();
  const importing = await timed(async () => {
    await server.start(RELEASE);
    while ((await (await fetch(`${server.url}/health`)).json()).import) await sleep(200);
  });
  const get = (path) => repeated(() => timed(() => fetch(`${server.url}/${path}`).then((response) => response.text())));
  const search = (text) => get(`ui/search?q=${encodeURIComponent(text)}&scope=everything&days=0&view=&pages=1`);
  const unindexed = await search("needle-in-the");
  while (server.rowsIn("search_backlog")) await sleep(1000);
  const indexing = Math.round(performance.now() - start);
  const { peakMib } = footprint(server.pid);
  const page = await browser.newPage();
  const opening = await repeated(() => timed(() => page.goto(server.url).then(() => page.locator("#chat-chat0").waitFor())));
  let pinned = false;
  const pinning = await repeated(() =>
    timed(async () => {
      await server.api("session/pin", { session_id: "chat9000", pinned: (pinned = !pinned) });
      await page.waitForFunction((pinned) => Boolean(document.querySelector("#chat-chat9000")) === pinned, pinned);
    }),
  );
  await page.close();
  console.table({
    "old files, MiB": mebibytes(oldBytes),
    "database, MiB": mebibytes(statSync(join(server.home, ".hermes/webui/webui.db")).size),
    "peak memory until indexed, MiB": peakMib,
    "import, ms": importing,
    "import and index, ms": indexing,
    "search before the index is whole": unindexed,
    "page served": await get(""),
    "page shown": opening,
    "a pin reaches a window": pinning,
    "search, a common word": await search((7919 + 46656).toString(36)),
    "search, a phrase in the oldest chat": await search("needle-in-the"),
    "search, two characters in the oldest chat": await search("東京"),
    "/api/sessions": await get("api/sessions"),
  });
} finally {
  await Promise.all([server.close(), browser.close(), agent.close()]);
}
