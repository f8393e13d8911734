// compose.yaml, driven as docs/deployment.md says to drive it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "./client.js";
import { AGENT_CONFIG } from "./model.js";
import { PROJECT, run, until } from "./shell.js";

export const compose = (...args) => run(process.env.COMPOSE, ...args);
export const container = (service) => `hermes-${service}-1`;
export const inside = (service, script) => run("podman", "exec", container(service), "sh", "-ec", script);
export const inspect = async (service) => JSON.parse(await run("podman", "inspect", container(service)))[0];
export const secret = (name) => readFileSync(join(PROJECT, "secrets", name), "utf8").trim();
export const existsIn = (service) => async (path) => (await inside(service, `test -e ${path} && echo yes || echo no`)) === "yes";

export function writeSettings(file, settings) {
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(PROJECT, file), lines.join(""));
}

/** podman leaves health checks to systemd, so they are run from here. */
export const checkHealth = (service) => run("podman", "healthcheck", "run", container(service));
export const healthy = (service) => until(`${service} to be healthy`, () => checkHealth(service).then(() => true));

/** Makes the secrets, and a `.env` with these overlays and settings. */
export async function prepare(overlays = [], settings = {}) {
  await run("deploy/make-secrets");
  const files = ["compose.yaml", ...overlays.map((name) => `deploy/${name}.yaml`)];
  writeSettings(".env", { COMPOSE_FILE: files.join(":"), ...settings });
}

/** Starts everything, with the agent on the scripted model, and signs in. */
export async function up() {
  await create();
  const hasAgent = (await compose("config", "--services")).split("\n").includes("agent");
  if (hasAgent) {
    const { Source } = (await inspect("agent")).Mounts.find(({ Destination }) => Destination === "/opt/data");
    writeFileSync(join(Source, "config.yaml"), AGENT_CONFIG);
  }
  await Promise.all([compose("up", "--detach", "--no-build"), hasAgent && healthy("agent")]);
  return Client.signIn(secret("password"));
}

/** Compose builds only through BuildKit, which podman lacks, so its build section is handed to podman. */
export async function create() {
  const { image, build } = JSON.parse(await compose("config", "--format", "json")).services.webui;
  const args = Object.entries(build.args).map(([name, value]) => `--build-arg=${name}=${value}`);
  await run("podman", "build", "--layers", "--format=docker", "--network=host", "--pull-never", "--tag", image, ...args, build.context);
  await compose("create", "--no-build");
}

export async function down() {
  writeFileSync(join(process.env.DEPLOY_TEST_DIR, "containers.log"), await compose("logs"), { flag: "a" });
  await compose("down", "--timeout", "0");
  // Compose would leave the volumes that the present settings do not name.
  await run("podman", "volume", "prune", "--force");
  for (const name of [".env", "webui.env", "secrets"]) rmSync(join(PROJECT, name), { recursive: true, force: true });
}
