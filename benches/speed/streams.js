// What a token costs and how late it comes, and how many idle streams can be held.
import { footprint, percentile, rounded, settledCpuMs, timed } from "../measure.js";

const TOKENS = 1000;
const PROMPT = `@stamp ${TOKENS} 5`;
const TURNS = 3;
const VIEWERS = 20;
const IDLE_STREAMS = 2000;
const LONG_REPLY_WORDS = 30_000;

/** How long after the model wrote it each word arrived. */
async function delays(client, path) {
  const found = [];
  let rest = "";
  for await (const { at, name, data } of client.events(path)) {
    if (name !== "token" && name !== "message.delta") continue;
    const words = (rest + (data.text ?? data.delta)).split(" ");
    rest = words.pop();
    found.push(...words.map((word) => at - Number(word.trim().slice(1)) / 1000));
  }
  if (found.length < TOKENS - 1) throw new Error(`Only ${found.length} of ${TOKENS} words came.`);
  return found;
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
  const { client, agent } = target;
  // The agent's first turn is slow.
  await drain(client, await client.start(await client.newChat(), "@say Ready."));
  const [relayed, direct] = [[], []];
  for (let turn = 0; agent && turn < TURNS; turn += 1) {
    direct.push(...(await delays(agent, `/v1/runs/${(await agent.json("/v1/runs", { input: PROMPT })).run_id}/events`)));
    relayed.push(...(await delays(client, await client.start(await client.newChat(), PROMPT))));
  }
  const added = (share) => rounded(percentile(relayed, share) - percentile(direct, share));
  return {
    ...(agent && { "Delay added to a token, median, ms": added(0.5), "Delay added to a token, p99, ms": added(0.99) }),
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
