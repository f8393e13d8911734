import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

if (!process.env.DEPLOY_TEST_DIR) throw new Error("Run these tests with scripts/test-deploy.");

/** A copy of the project, in which tests may make secrets and settings. */
export const PROJECT = join(process.env.DEPLOY_TEST_DIR, "project");

/** Gives the trimmed output, and rejects unless the program exits with 0. */
export async function run(program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd: PROJECT, timeout: 600_000, maxBuffer: 1 << 26 });
  return stdout.trim();
}

/** Tries until `attempt` gives something truthy without throwing. */
export async function until(what, attempt, seconds = 240) {
  let last;
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(500)) {
    try {
      last = await attempt();
      if (last) return last;
    } catch (error) {
      last = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}. Last: ${last}`);
}
