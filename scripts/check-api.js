// The throwaway server and agent behind scripts/check-api.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RealAgent } from "../tests/support/agent.js";
import { Server } from "../tests/support/browser.js";

// Streams never end. The others would sign the run out, name a folder outside the throwaway home, or reach the public gallery.
const SKIPPED = "(/stream|/events|/terminal/output|/auth/logout|/revoke|/revoke-others|/workspaces/(add|suggest)|/extensions/(registry|install))$";
const PASSWORD = "a throwaway password";

const [program, ...options] = process.argv.slice(2);
const agent = await RealAgent.create();
const server = await new Server(agent, { TERMINAL: "0", PASSWORD }).start();
try {
  const login = await fetch(`${server.url}/api/auth/login`, { method: "POST", body: JSON.stringify({ password: PASSWORD }) });
  const [cookie] = login.headers.getSetCookie()[0].split(";");
  // Made-up ids would stop at the 404. Each route gets a chat of its own, since some routes delete chats.
  writeFileSync(join(server.home, "hooks.py"), `
import functools, requests, schemathesis

@functools.cache
def chat_for(route):
    messages = [{"role": role, "content": "Hello"} for role in ("user", "assistant")]
    reply = requests.post("${server.url}/api/session/import", json={"messages": messages}, headers={"Cookie": "${cookie}"})
    return reply.json()["session"]["session_id"]

@schemathesis.hook
def before_call(context, case, kwargs):
    for part in (case.query, case.body):
        if isinstance(part, dict) and isinstance(part.get("session_id"), str) and len(part["session_id"]) != 1:
            part["session_id"] = chat_for(case.path)
`);
  // With a dashboard, the agent would run and fetch whatever is made up. Without one, 503 is the right answer of some routes.
  writeFileSync(join(server.home, "schemathesis.toml"), '[checks.not_a_server_error]\nexpected-statuses = ["2xx", "3xx", "4xx", "503"]\n');
  const checks = ["--checks", "not_a_server_error,response_schema_conformance", "--phases", "coverage,fuzzing", "--max-examples", "25"];
  const run = ["run", `${server.url}/api/openapi.json`, "--url", server.url, "--header", `Cookie: ${cookie}`, "--exclude-path-regex", SKIPPED, ...checks, ...options];
  const env = { ...process.env, SCHEMATHESIS_HOOKS: "hooks", PYTHONPATH: server.home };
  [process.exitCode] = await once(spawn(program, run, { cwd: server.home, env, stdio: "inherit" }), "exit");
} finally {
  await Promise.all([server.close(), agent.close()]);
}
