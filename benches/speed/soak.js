// A busy hour's turns, one after another. What the server holds should be no more at the end than early on.
import { footprint, settledCpuMs } from "../measure.js";

const TURNS = 120;
const TURNS_IN_A_CHAT = 10;
const PROMPT = '@think Looking.\n@tool todo {"todos":[]}\n@count 300 0';

export async function soak({ client, pid }) {
  const result = {};
  let chat;
  for (let turn = 1; turn <= TURNS; turn += 1) {
    if (turn % TURNS_IN_A_CHAT === 1) chat = await client.newChat();
    for await (const { name, data } of client.events(await client.start(chat, PROMPT))) if (name === "apperror") throw new Error(data.message);
    if (turn !== TURNS / 4 && turn !== TURNS) continue;
    await settledCpuMs(pid);
    const { mib, threads, descriptors } = footprint(pid);
    const { tasks = "?" } = await client.json("/health?deep=1");
    result[`After ${turn} turns: MiB, tasks, threads, descriptors`] = [mib, tasks, threads, descriptors].join(", ");
  }
  return result;
}

/** It reads the database, so it is only for a server of the benchmark's own. A journal is pruned an hour after its turn. */
export async function journal(server, restart) {
  const size = () => `${server.rowsIn("journal")} events of ${server.rowsIn("turns")} turns`;
  const fresh = size();
  server.sql("UPDATE turns SET ended_at = ended_at - 3600");
  await restart();
  await settledCpuMs(server.pid);
  return { "Journal afterwards": fresh, "Journal an hour later": size() };
}
