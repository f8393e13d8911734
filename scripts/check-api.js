// The throwaway server and agent behind scripts/check-api.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RealAgent } from "../tests/support/agent.js";
import { Server } from "../tests/support/browser.js";

// Streams never end. The others would sign the run out, or name a folder outside the throwaway home.
const SKIPPED = "(/stream|/events|/terminal/output|/auth/logout|/revoke|/revoke-others|/workspaces/(add|suggest))$";
const PASSWORD = "a throwaway password";

const [program, ...options] = process.argv.slice(2);
const agent = await RealAgent.create();
const server = await new Server(agent, { TERMINAL: "0", PASSWORD }).start();
try {
  const login = await fetch(`${server.url}/api/auth/login`, { method: "POST", body: JSON.stringify({ password: PASSWORD }) });
  const [cookie] = login.headers.getSetCookie()[0].split(";");
  const post = async (path, body) => (await fetch(`${server.url}/api/${path}`, { method: "POST", headers: { cookie }, body: JSON.stringify(body) })).json();
  const chat = (await post("session/new", {})).session.session_id;
  await post("chat", { session_id: chat, message: "@say Hello" });
  // Made-up ids would stop at the 404.
  writeFileSync(join(server.home, "hooks.py"), `
import schemathesis

@schemathesis.hook
def before_call(context, case, kwargs):
    for part in (case.query, case.body):
        if isinstance(part, dict) and len(str(part.get("session_id", ""))) > 1 and case.path != "/api/session/delete":
            part["session_id"] = "${chat}"
`);
  const checks = ["--checks", "not_a_server_error,response_schema_conformance", "--phases", "coverage,fuzzing", "--max-examples", "25"];
  const run = ["run", `${server.url}/api/openapi.json`, "--url", server.url, "--header", `Cookie: ${cookie}`, "--exclude-path-regex", SKIPPED, ...checks, ...options];
  const env = { ...process.env, SCHEMATHESIS_HOOKS: "hooks", PYTHONPATH: server.home };
  [process.exitCode] = await once(spawn(program, run, { cwd: server.home, env, stdio: "inherit" }), "exit");
} finally {
  await Promise.all([server.close(), agent.close()]);
}
