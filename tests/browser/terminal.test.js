import assert from "node:assert/strict";
import { hostname } from "node:os";
import { test } from "node:test";
import { send, useBrowser } from "../support/browser.js";
import { openTab, shows } from "../support/panel.js";

const world = useBrowser({ started: false });
const ON = { TERMINAL: "1" };

const rows = (page) => page.frameLocator("#terminalScreen iframe").locator(".xterm-rows");
const prints = (page, text) => rows(page).filter({ hasText: text }).waitFor();

async function run(page, command) {
  await prints(page, /[$#]\s*$/);
  await page.click("#terminalScreen");
  await page.keyboard.type(`${command}\n`);
}

async function columns(page, label) {
  await run(page, `clear; echo ${label}=$(stty size)`);
  await prints(page, new RegExp(`${label}=\\d`));
  return Number(new RegExp(`${label}=\\d+ (\\d+)`).exec(await rows(page).textContent())[1]);
}

test("the terminal says where it runs, follows the panel's size, and is joined again after a reload", async (t) => {
  const { page } = await world.open(t, { settings: ON });
  await send(page, "/terminal");
  await shows(page, "#terminalPlace", `Runs on ${hostname()}`);
  const narrow = await columns(page, "narrow");
  await page.click("#btnPanelWide");
  assert.ok((await columns(page, "wide")) > narrow + 20);

  // The second asks the terminal a question, whose answer must not be typed again on the way back.
  await run(page, "kept=héllo; printf '\\033[c'; read -rd c; echo \"in $(basename $PWD)\"");
  await prints(page, "in workspace");
  await page.reload();
  await prints(page, "in workspace");
  await run(page, 'echo "[$kept]"');
  await prints(page, "[héllo]");
  await run(page, "sleep 600");
  await page.keyboard.press("Control+c");
  await run(page, "exit 3");
  await shows(page, "#terminalIdle", "ended with code 3");
  await page.click("#btnTerminalStart");
  await run(page, 'echo "[new$kept]"');
  await prints(page, "[new]");
});

test("with every stream of the browser taken, the terminal polls", async (t) => {
  const { server, page } = await world.open(t, { settings: ON });
  for (let count = 0; count < 3; count += 1) await (await page.context().newPage()).goto(server.url);
  await page.bringToFront();
  let requests = 0;
  page.on("request", (request) => (requests += Number(request.url().includes("/terminal?after"))));
  await openTab(page, "terminal");
  await run(page, "echo $((6 * 7))!");
  await prints(page, "42!");
  assert.ok(requests > 1);
});

test("when it is off, the page says how to turn it on", async (t) => {
  const { page } = await world.open(t, { settings: { TERMINAL: "0" } });
  await openTab(page, "terminal");
  await shows(page, "#terminalIdle", "HERMES_WEBUI_TERMINAL=1");
  assert.ok(await page.isHidden("#btnTerminalStart"));
});
