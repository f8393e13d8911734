// Measures the panel in a very large folder, and what tracking changes adds to a turn. See docs/performance.md.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RealAgent } from "../tests/support/agent.js";
import { Server, launchChromium, terminal, unique } from "../tests/support/browser.js";
import { openTab, treeRow } from "../tests/support/panel.js";
import { Folder } from "../tests/support/repository.js";
import { RELEASE, RUNS, median, repeated, timed } from "./measure.js";

/** From a click, in the page itself, until `selector` is there. */
function untilShown(page, target, selector) {
  return page.evaluate(async ([target, selector]) => {
    const start = performance.now();
    document.querySelector(target).click();
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - start);
  }, [target, selector]);
}

async function panel(server, page, name, isRepository) {
  const folder = new Folder(join(server.home, name), { "many/.keep": "" });
  if (isRepository) folder.publish(join(server.home, `${name}.git`));
  execFileSync("sh", ["-c", "seq -w 1 50000 | xargs touch"], { cwd: join(folder.path, "many") });
  const chat = (await server.api("session/new", { workspace: folder.path })).session.session_id;
  await page.goto(`${server.url}/session/${chat}`);
  await openTab(page, "files");
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration)))).observe({ type: "longtask" });
  });
  const opening = await repeated(async () => {
    await treeRow(page, "many").waitFor();
    const time = await untilShown(page, "[data-toggle]", "[data-more]");
    await untilShown(page, "[data-toggle]", "[aria-expanded=false][data-toggle]");
    return time;
  });
  const longest = await page.evaluate(() => window.longest || "under 50");
  await page.goto("about:blank");
  const get = (path) => repeated(() => timed(() => fetch(`${server.url}/${path}`).then((response) => response.text())));
  const [find, status] = [await get(`ui/chats/${chat}/paths?text=49999`), await get(`api/git/status?session_id=${chat}`)];
  return { "open the folder": opening, "longest task": longest, find, "git status": status };
}

async function turns(server, agent, count) {
  const files = Array.from({ length: count }, (_, n) => [`folder${n % 200}/file${n}.txt`, `${n} `.repeat(800)]);
  const folder = new Folder(join(server.home, `files-${count}`), Object.fromEntries(files));
  const chat = (await server.api("session/new", { workspace: folder.path })).session.session_id;
  // A file is read again until it has been still for two seconds.
  await sleep(3000);
  const turn = async () => {
    const asked = agent.model.requests.length;
    const [start, ended] = [performance.now(), server.api("chat", { session_id: chat, message: `${terminal(`echo ${unique()} > ${folder.path}/changed`)}\n@say Done.` })];
    while (agent.model.requests.length === asked) await sleep(1);
    const toModel = Math.round(performance.now() - start);
    if (!(await ended).session.messages.at(-1)._changes) throw new Error("The turn was not tracked.");
    return [toModel, Math.round(performance.now() - start)];
  };
  const [first, later] = [await turn(), []];
  while (later.length < RUNS) later.push(await turn());
  return { "first: to the model": first[0], "later: to the model": median(later.map(([time]) => time)), "later: whole turn": median(later.map(([, time]) => time)) };
}

const [agent, browser] = await Promise.all([RealAgent.create(), launchChromium()]);
const server = await new Server(agent).start(RELEASE);
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  console.log("Milliseconds, with 50,000 files in one folder:");
  console.table({ "plain folder": await panel(server, page, "plain", false), "untracked in a repository": await panel(server, page, "repository", true) });
  // The agent's very first turn is slow.
  await turns(server, agent, 1);
  console.log("Milliseconds for a turn that changes one file:");
  console.table({ "10 files": await turns(server, agent, 10), "10,000 files": await turns(server, agent, 10_000) });
} finally {
  await Promise.all([browser.close(), server.close(), agent.close()]);
}
