// What a token costs and how late it comes, and how many idle streams can be held.
import { footprint, percentile, rounded, settledCpuMs, timed } from "../measure.js";
import { STAMP } from "./tap.js";

const TOKENS = 1000;
const PROMPT = `@stamp ${TOKENS} 5`;
const TURNS = 3;
const VIEWERS = 20;
const IDLE_STREAMS = 2000;
const LONG_REPLY_WORDS = 30_000;

/** How long after it left the agent each word arrived. */
async function delays(client, tap) {
  const found = [];
  for await (const { at, name, data } of client.events(await client.start(await client.newChat(), PROMPT))) {
    if (name === "token") found.push(...(data.text.match(STAMP) ?? []).map((word) => at - tap.passedAt.get(word)));
  }
  const timedWords = found.filter(Number.isFinite);
  if (timedWords.length < TOKENS * 0.99) throw new Error(`Only ${timedWords.length} of ${TOKENS} words came by way of ${tap.url}.`);
  return timedWords;
}

async function drain(client, path) {
  for await (const { name, data } of client.events(path)) if (name === "apperror") throw new Error(data.message);
}

async function cpuOfTurns({ client, pid }, prompt, viewers, turns) {
  const before = await settledCpuMs(pid);
  for (let turn = 0; turn < turns; turn += 1) {
    const path = await client.start(await client.newChat(), prompt);
    await Promise.all(Array.from({ length: viewers }, () => drain(client, path)));
  }
  return ((await settledCpuMs(pid)) - before) / turns;
}

export async function tokens(target) {
  const { client, tap } = target;
  // The agent's first turn is slow.
  await drain(client, await client.start(await client.newChat(), "@say Ready."));
  const added = [];
  for (let turn = 0; tap && turn < TURNS; turn += 1) added.push(...(await delays(client, tap)));
  return {
    ...(tap && { "Delay added to a token: median, p99, ms": [0.5, 0.99].map((share) => rounded(percentile(added, share))).join(", ") }),
    "CPU per 1,000 tokens, 20 viewers, ms": rounded(await cpuOfTurns(target, PROMPT, VIEWERS, TURNS)),
    "CPU per 1,000 tokens of 3,000, 1 ms apart, ms": rounded((await cpuOfTurns(target, "@count 3000 1", 1, 1)) / 3),
    "CPU per 1,000 tokens of 30,000, 1 ms apart, ms": rounded((await cpuOfTurns(target, `@count ${LONG_REPLY_WORDS} 1`, 1, 1)) / (LONG_REPLY_WORDS / 1000)),
  };
}

export async function held({ client, pid }) {
  const streams = [];
  try {
    while (streams.length < IDLE_STREAMS) streams.push(await client.open("/api/sessions/events"));
  } catch (error) {
    console.error(`Stream ${streams.length + 1} was refused: ${error.message}`);
  }
  const times = [];
  while (times.length < 200) times.push(await timed(() => client.fetch("/health")).catch(() => Infinity));
  const result = { "Open streams held": streams.length, "/health meanwhile, p99, ms": percentile(times, 0.99), "Memory meanwhile, MiB": footprint(pid).mib };
  for (const stream of streams) stream.destroy();
  return result;
}
