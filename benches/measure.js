import { fileURLToPath } from "node:url";

export const RELEASE = fileURLToPath(new URL("../target/release/hermes-webui", import.meta.url));
export const RUNS = 7;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

export async function repeated(work) {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) times.push(await work());
  return median(times);
}
