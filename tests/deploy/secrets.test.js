import assert from "node:assert/strict";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { PROJECT, run } from "./support/shell.js";
import { secret } from "./support/stack.js";

const FOLDER = join(PROJECT, "secrets");
const NAMES = ["password", "agent-key", "dashboard-password"];
const make = () => run("deploy/make-secrets");

afterEach(() => rmSync(FOLDER, { recursive: true, force: true }));

test("secrets are random, private, and never printed", async () => {
  const printed = await make();
  const first = NAMES.map(secret);
  assert.equal(statSync(FOLDER).mode & 0o777, 0o700);
  for (const value of first) {
    assert.match(value, /^[0-9a-f]{24,}$/);
    assert.ok(!printed.includes(value));
  }
  rmSync(FOLDER, { recursive: true });
  await make();
  assert.equal(new Set([...first, ...NAMES.map(secret)]).size, 6);
});

test("a second run keeps what is there, and passes a new key on to the agent", async () => {
  await make();
  writeFileSync(join(FOLDER, "password"), "my own pässword\n");
  const [oldKey, dashboardPassword] = [secret("agent-key"), secret("dashboard-password")];
  rmSync(join(FOLDER, "agent-key"));
  await make();
  assert.equal(secret("password"), "my own pässword");
  assert.equal(secret("dashboard-password"), dashboardPassword);
  assert.notEqual(secret("agent-key"), oldKey);
  assert.match(secret("agent.env"), new RegExp(`^API_SERVER_KEY=${secret("agent-key")}$`, "m"));
});

test("a key that the agent would refuse or misread is named", async () => {
  await make();
  const cases = [
    ["\n", /agent-key is empty/],
    ["short\n", /16 characters/],
    ["0123456789abcdef #more\n", /only letters/],
    ["0123456789abcdef\nsecond-line\n", /only letters/],
  ];
  for (const [value, reason] of cases) {
    writeFileSync(join(FOLDER, "agent-key"), value);
    await assert.rejects(make(), reason);
  }
});
