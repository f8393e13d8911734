// Measures the release build, or any server with this API, as a black box. Linux only. See docs/performance.md.
//
//   node benches/speed.js [--chats 2000] [PART…]
//   node benches/speed.js --url URL --pid PID [--agent-url URL --tap-port PORT] [--chats 2000] [PART…]
//
// A server that is named needs no login, a state that may be filled, and an agent on tests/support/scripted-model.js.
// For the delay of a token, it must reach that agent through 127.0.0.1:PORT, which this script relays to --agent-url.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { RealAgent } from "../tests/support/agent.js";
import { Server } from "../tests/support/browser.js";
import { RELEASE, repeated, settledCpuMs, timed } from "./measure.js";
import { page } from "./speed/browser.js";
import { seed } from "./speed/chats.js";
import { Client } from "./speed/client.js";
import { reads } from "./speed/reads.js";
import { journal, soak } from "./speed/soak.js";
import { held, tokens } from "./speed/streams.js";
import { Tap } from "./speed/tap.js";

const PARTS = { reads, tokens, page, soak, held };

const text = { type: "string" };
const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { url: text, pid: text, "agent-url": text, "tap-port": text, chats: { ...text, default: "2000" } } });
const parts = positionals.length ? positionals : Object.keys(PARTS);
if (!parts.every((name) => Object.hasOwn(PARTS, name)) || !options.url !== !options.pid || !(Number(options.chats) > 0)) {
  console.error(`Give --url and --pid together or not at all, a number for --chats, and any of these parts: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

function show(figures) {
  for (const [name, figure] of Object.entries(figures)) console.log(`${name.padEnd(54)}${figure}`);
}

async function measure(url, pid, tap) {
  const client = new Client(url);
  const longChat = await seed(client, Number(options.chats));
  await settledCpuMs(pid);
  for (const name of parts) show(await PARTS[name]({ client, pid, tap, longChat }));
  client.close();
}

/** Fills a new server and starts it again, so that its memory is not that of the import. */
async function measureOwn() {
  const agent = await RealAgent.create();
  const tap = await Tap.open(agent.url);
  const server = new Server(agent, { AGENT_JOBS_POLL: "15", GATEWAY_BASE_URL: tap.url });
  try {
    await server.start(RELEASE);
    await seed(new Client(server.url), Number(options.chats));
    while (server.rowsIn("search_backlog")) await sleep(1000);
    const start = async () => {
      await server.kill();
      return timed(async () => (await fetch(`${(await server.start(RELEASE)).url}/health`)).text());
    };
    show({ "Start to healthy, ms": await repeated(start) });
    await measure(server.url, server.pid, tap);
    if (parts.includes("soak")) show(await journal(server, start));
  } finally {
    await Promise.all([server.close(), agent.close()]);
  }
}

if (options.url) await measure(options.url, Number(options.pid), options["agent-url"] && (await Tap.open(options["agent-url"], Number(options["tap-port"]))));
else await measureOwn();
