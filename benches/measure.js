import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const RELEASE = process.env.HERMES_WEBUI_PROGRAM ?? fileURLToPath(new URL("../target/release/hermes-webui", import.meta.url));
export const RUNS = 7;

/** By nearest rank. */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
export const rounded = (value) => Number(value.toPrecision(3));

export async function timed(work) {
  const start = performance.now();
  await work();
  return rounded(performance.now() - start);
}

export async function repeated(work, runs = RUNS) {
  const times = [];
  for (let run = 0; run < runs; run += 1) times.push(await work(run));
  return median(times);
}

/** The same numbers from 0 to 1 on every run. */
export function seededRandom(seed = 1) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** With its threads that have ended, and in steps of 10 ms. */
export function cpuMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) * 10;
}

/** Once the process is quiet, so that work which it has put off is counted. */
export async function settledCpuMs(pid) {
  for (let before = -Infinity; cpuMs(pid) - before > 10; await sleep(500)) before = cpuMs(pid);
  return cpuMs(pid);
}

export function footprint(pid) {
  const field = (name) => Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
  return { mib: rounded(field("VmRSS") / 1024), peakMib: rounded(field("VmHWM") / 1024), threads: field("Threads"), descriptors: readdirSync(`/proc/${pid}/fd`).length };
}
