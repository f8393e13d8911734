// Uses a build on the real agent, and keeps its database and its answers in tests/support/released/.
// Run it once for each release that changes the format: tests/server/released.rs has every later build open them all.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { RealAgent } from "../tests/support/agent.js";
import { Server, say, terminal } from "../tests/support/browser.js";

const RELEASED = new URL("../tests/support/released/", import.meta.url);
const PASSWORD = "correct horse battery";
/** Nothing listens there. */
const NO_AGENT = { url: "http://127.0.0.1:9", key: "none" };

async function until(find) {
  for (let tries = 0; tries < 1200; tries += 1, await sleep(100)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Never came true: ${find}`);
}

async function holdChats(server) {
  const [session_id, stopped] = [await server.newChat(), await server.newChat()];
  const isIdle = (chat) => until(async () => !(await server.api(`session/status?session_id=${chat}`)).agent_running);
  const answer = say("It printed **東京** and héllo.\n\n```sh\necho done\n```");
  await server.api("chat", { session_id, message: `title: From a release\n@think A look first.\n${terminal("echo 東京 héllo | tee note.txt")}\n${answer}` });
  await server.api("chat", { session_id, message: '@tool todo {"todos":[{"id":"1","content":"Tidy up","status":"pending"}]}\n@say Planned.' });

  await server.api("chat/start", { session_id, message: `${server.doomedFolder()[1]}\n@say Deleted.` });
  const { approval_id } = await until(async () => (await server.api(`approval/pending?session_id=${session_id}`)).pending);
  await server.api("approval/respond", { session_id, approval_id, choice: "session" });
  await isIdle(session_id);
  await server.api("chat/start", { session_id, message: "@fail 400" });
  await isIdle(session_id);

  const { stream_id } = await server.api("chat/start", { session_id: stopped, message: "@count 5000 20" });
  await until(async () => (await server.api(`chat/stream/status?stream_id=${stream_id}`)).journal.last_seq > 8);
  await server.api("chat/queue", { session_id: stopped, message: "Afterwards, this.", mode: "queue" });
  await server.api(`chat/cancel?stream_id=${stream_id}`);
  await isIdle(stopped);
  return [session_id, stopped];
}

async function fileChats(server, session_id, stopped) {
  const { project } = await server.api("projects/create", { name: "Résumé 計画", color: "#7cb9ff" });
  await server.api("session/move", { session_id, project_id: project.project_id });
  await server.api("session/pin", { session_id, pinned: true });
  await server.api("session/draft", { session_id, text: "Not sent yet" });
  await server.api("session/rename", { session_id: stopped, title: "Stopped <half> way" });
  const branch = (await server.api("session/branch", { session_id, keep_count: 4 })).session_id;
  await server.api("session/archive", { session_id: branch, archived: true });
  await server.api("session/delete", { session_id: await server.newChat() });
  await server.api("prompts", { label: "Review", text: "Review the last commit." });
  await server.api("workspaces/add", { path: join(server.workspace, "notes"), name: "Notes", create: true });
  await server.api("settings", { theme: "dark", skin: "poseidon", send_key: "ctrl+enter", bot_name: "Iris" });
  return { branch, share: (await server.api("share/create", { session_id })).session.share_token };
}

async function manageAgent(server, agent) {
  for (const content of ["Likes tea.", "Likes green tea."]) await server.api("memory/write", { section: "user", content });
  const { job } = await server.api("crons/create", { name: "Morning", prompt: "@say Good morning.", schedule: "every 1d" });
  await server.api("crons/run", { job_id: job.id });
  await agent.runDueJobs();
  await until(() => server.rowsIn("inbox"));
  await server.api("push/ntfy", { url: "https://ntfy.example/topic" });
}

async function lock(server) {
  const post = (path, body, headers) => fetch(`${server.url}/api/${path}`, { method: "POST", body: JSON.stringify(body), headers });
  await post("settings", { _set_password: PASSWORD });
  const cookie = (await post("auth/login", { password: PASSWORD })).headers.get("set-cookie").split(";")[0];
  return (await (await post("auth/tokens", { name: "Nightly" }, { cookie })).json()).token;
}

/** What a new server with only this database says. */
async function answersOf(database, paths, token) {
  const server = new Server(NO_AGENT);
  try {
    cpSync(database, join(server.home, ".hermes/webui/webui.db"));
    await server.start();
    const answers = {};
    for (const path of paths) {
      const response = await fetch(`${server.url}/api/${path}`, { headers: { authorization: `Bearer ${token}` } });
      assert.equal(response.status, 200, path);
      answers[`/api/${path}`] = await response.json();
    }
    return answers;
  } finally {
    await server.close();
  }
}

/** Without what depends on the time or the server's folder. */
function agreed(first, second) {
  if (Array.isArray(first)) return first.map((item, n) => agreed(item, second[n]) ?? null);
  if (first === null || typeof first !== "object") return isDeepStrictEqual(first, second) ? first : undefined;
  return Object.fromEntries(Object.entries(first).map(([name, value]) => [name, agreed(value, second[name])]));
}

const agent = await RealAgent.create({ dashboard: true });
const server = await new Server(agent, { AGENT_JOBS_POLL: "1", PUSH_ALLOWED_ORIGINS: "https://ntfy.example" }).start();
try {
  const [chat, stopped] = await holdChats(server);
  const { branch, share } = await fileChats(server, chat, stopped);
  await manageAgent(server, agent);
  const token = await lock(server);
  const database = join(server.home, "copy.db");
  server.sql(`VACUUM INTO '${database}'`);

  const paths = [
    ...[chat, stopped, branch].map((id) => `session?session_id=${id}`),
    ...["sessions?include_archived=1", `sessions/search?q=${encodeURIComponent("東京")}&depth=0`, `chat/queue?session_id=${stopped}`, `share/${share}`],
    ...["projects", "prompts", "settings", "approval/log", "approval/grants", "inbox", "memory/history?subject=user", "push"],
  ];
  const answers = agreed(await answersOf(database, paths, token), await answersOf(database, paths, token));
  const bytes = readFileSync(database);
  // SQLite keeps `user_version` at this place in its header.
  const name = `format-${bytes.readUInt32BE(60)}`;
  writeFileSync(new URL(`${name}.db.gz`, RELEASED), gzipSync(bytes), { flag: "wx" });
  writeFileSync(new URL(`${name}.json`, RELEASED), `${JSON.stringify({ password: PASSWORD, token, chat, answers }, null, 1)}\n`);
} finally {
  await Promise.all([server.close(), agent.close()]);
}
