// Servers with extensions, and the gallery and sidecar that they talk to.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { AGENT_PROGRAM } from "./agent.js";
import { Server } from "./browser.js";
import { Folder } from "./repository.js";

export const OWNED = { storage: { owned: true } };
export const PROBE = { "probe.js": readFileSync(new URL("probe-extension.js", import.meta.url)) };

/** Starts a server whose manifest has these entries. Errors whose message matches `expected` do not fail the test. */
export async function withExtensions(t, world, { entries, files = {}, settings, device, expected }) {
  const server = new Server(world.agent, { EXTENSION_MANIFEST: "manifest.json", ...settings });
  t.after(() => server.close());
  const folder = new Folder(join(server.home, ".hermes/webui/extensions"), { "manifest.json": JSON.stringify({ extensions: entries }), ...files });
  await server.start();
  const page = await (await world.device(t, device, expected)).newPage();
  await page.goto(server.url);
  return { server, page, folder };
}

/** Returns the origin of a server on loopback. */
export async function listen(t, handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Returns the address of a registry. Each entry's `files` are its package, and it may claim a wrong `sha256`. */
export async function gallery(t, entries) {
  const script = "import io, json, sys, zipfile\nb = io.BytesIO()\nwith zipfile.ZipFile(b, 'w') as z: [z.writestr(*f) for f in json.load(sys.stdin).items()]\nsys.stdout.buffer.write(b.getvalue())";
  const zips = entries.map(({ files }) => execFileSync(join(dirname(AGENT_PROGRAM), "python"), ["-c", script], { input: JSON.stringify(files) }));
  const extensions = entries.map((entry, place) => ({ download: `${place}.zip`, sha256: createHash("sha256").update(zips[place]).digest("hex"), ...entry }));
  const origin = await listen(t, ({ url }, response) => response.end(url.endsWith(".zip") ? zips[parseInt(url.slice(1))] : JSON.stringify({ extensions })));
  return `${origin}/registry.json`;
}
