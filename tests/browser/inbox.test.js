// The inbox: answering in place, the digest on two devices, grants, and installing the plugin.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { PHONE, say, useBrowser } from "../support/browser.js";

const world = useBrowser({ dashboard: "token" });

const inPanel = (page, name) => page.locator("#inboxPanel").getByRole("button", { name, exact: true });
const counts = (page, count) => page.waitForSelector(`#inboxMark[data-count="${count}"]`, { state: "attached" });
const agentFile = (path) => readFileSync(join(world.agent.home, path), "utf8");

async function begin(server, title, message) {
  const chat = await server.newChat();
  await server.api("session/rename", { session_id: chat, title });
  await server.api("chat/start", { session_id: chat, message });
  return chat;
}

test("requests of every chat are answered in the inbox, logged, and their grants revoked", async (t) => {
  const { server, page } = await world.open(t);
  const [folder, deleting] = server.doomedFolder();
  const asking = await begin(server, "Plan the trip", `@tool clarify {"question":"By train or by car?","choices":["Train","Car"]}\n${say("Booked the **night** train.")}`);
  await counts(page, 1);
  // The chat under the inbox shows the same card.
  await page.goto(`${server.url}/session/${asking}`);
  await page.click("#inboxMark");
  await page.locator("#inboxPanel").getByLabel("Your answer").fill("By bicycle");
  await begin(server, "Tidy the workspace", `${deleting}\n${say("Cleared.")}`);
  await inPanel(page, "Allow once").waitFor();
  assert.equal(await page.textContent("#inboxSummary"), "2 chats need you");
  await assertAccessible(page);

  await inPanel(page, "Always allow").click();
  await page.click("#confirmButton");
  await page.locator("#inbox-replies").getByText("Cleared.").waitFor();
  assert.ok(!existsSync(folder));
  await inPanel(page, "Answer").click();
  await page.locator("#inbox-replies .prose strong", { hasText: "night" }).waitFor();
  assert.match(JSON.stringify(world.agent.model.requests.at(-1).messages), /By bicycle/);

  // Settings has Revoke buttons too, and its scripts stay loaded.
  await page.click("#btnSettings");
  await page.waitForSelector("#settings:not([aria-busy]) #access");
  await page.click("#inboxMark");
  await page.click("#inbox-tab-approvals");
  assert.match(await page.textContent("#approvalLog"), /Always allowed[^]*rm -rf[^]*Tidy the workspace[^]*Chrome on Linux · 127\.0\.0\.1/);
  const { always } = await server.api("approval/grants");
  assert.ok(always.length > 0 && always.every((pattern) => agentFile("config.yaml").includes(pattern)));
  await assertAccessible(page);
  for (const pattern of always) {
    await page.click(`[data-revoke="${pattern}"]`);
    await page.waitForSelector(`[data-revoke="${pattern}"]`, { state: "detached" });
    assert.ok(!agentFile("config.yaml").includes(pattern));
  }
  assert.match(await page.locator("#grantRevoked:visible").textContent(), /until its gateway and its dashboard are restarted/);
  assert.doesNotMatch(await page.textContent("#toast"), /undefined/);

  await server.api("session/yolo", { session_id: asking });
  await page.reload();
  await inPanel(page, "Revoke").click();
  await page.getByText("Nothing. The agent asks each time.").waitFor();
  assert.equal((await server.api(`session/yolo?session_id=${asking}`)).yolo_enabled, false);
});

test("the plugin is installed from the page, and a day's news is a digest that two devices share", async (t) => {
  const { server, page } = await world.open(t);
  await page.goto(`${server.url}/manage/inbox`);
  await page.waitForSelector("#inboxEmpty");
  await assertAccessible(page);
  await page.click("#inbox-tab-delivery");
  const address = page.getByLabel("This server's address");
  assert.equal(await address.inputValue(), server.url);
  const stopped = await world.open(t);
  await stopped.server.kill();
  await stopped.page.close();
  await address.fill(stopped.server.url);
  await inPanel(page, "Install").click();
  await page.getByText(`The agent gets no answer at ${stopped.server.url}.`).waitFor();
  await address.fill(server.url);
  await inPanel(page, "Install").click();
  await page.getByText("Needs a restart").waitFor();
  await assertAccessible(page);
  await world.agent.kill();
  await world.agent.start();
  await world.agent.startDashboard();
  await server.restart();
  await page.goto(server.url);

  const list = Array.from({ length: 12 }, (_, n) => `- Item ${n + 1} <img src=x onerror=alert(1)>`).join("\n");
  await begin(server, "Watch the build", `@tool message_user {"message":"The build is **red** since noon."}\n${say(`Here is the list:\n\n${list}`)}`);
  await counts(page, 2);
  const { token } = JSON.parse(agentFile("plugins/webui/connection.json"));
  const deliver = async (name, text) => {
    const framed = `Cronjob Response: ${name}\n(job_id: ${name.replaceAll(" ", "")})\n-------------\n\n${text}\n\nTo stop or manage this job, send me a new message.`;
    const answer = await fetch(`${server.url}/api/inbox/deliver`, { method: "POST", headers: { authorization: `Bearer ${token}` }, body: JSON.stringify({ text: framed }) });
    assert.equal(answer.status, 200);
  };
  for (const percent of [71, 74, 81]) await deliver("Disk check", `The disk is **${percent}%** full.`);
  await deliver("Morning news", `## Today\n\n${list}\n\n${"More on this. ".repeat(150)}The end.`);
  await deliver("Backup", "⚠️ Cron 'Backup' failed: provider timeout.");

  const phone = await (await world.device(t, PHONE)).newPage();
  await phone.goto(server.url);
  await phone.getByRole("link", { name: "Inbox, 5 new" }).tap();
  await page.click("#inboxMark");
  await page.getByText("1 task failed · 1 message · 1 reply · 2 tasks have results").waitFor();
  assert.equal(await page.locator("#inboxPanel img").count(), 0);
  await page.getByText("2 earlier runs").click();
  await page.getByText("The disk is 74% full.").waitFor();
  await assertAccessible(page);

  await phone.getByRole("article", { name: "Disk check" }).getByRole("button", { name: "Mark as read" }).tap();
  await page.getByRole("article", { name: "Disk check" }).waitFor({ state: "detached" });
  await page.getByRole("article", { name: "Morning news" }).getByRole("link", { name: "Read all of it" }).click();
  await page.getByText("The end.").waitFor();
  await assertAccessible(page);
  await phone.getByRole("article", { name: "Watch the build" }).last().getByRole("link", { name: "Read all of it" }).tap();
  await counts(page, 3);
  await page.goBack();
  await inPanel(page, "Mark all as read").click();
  await counts(phone, 0);
  await page.click("#inbox-tab-earlier");
  await page.waitForSelector("#inboxEarlier");
  assert.equal(await page.locator("#inboxEarlier a").count(), 6);
  await assertAccessible(page);

  await page.click("#inbox-tab-delivery");
  await page.getByText("Last delivery").waitFor();
  await inPanel(page, "Turn off").click();
  await inPanel(page, "Install").waitFor();
  assert.doesNotMatch(agentFile("config.yaml"), /- webui$/m);
});

test("a reply in a window that nobody is at stays in the inbox until they are back", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await server.newChat();
  await page.clock.install();
  await page.goto(`${server.url}/session/${chat}`);
  await Promise.all([page.waitForRequest(/unseen=true/), page.clock.fastForward(121_000)]);
  await server.api("chat", { session_id: chat, message: say("While you were away.") });
  await counts(page, 1);
  await page.mouse.move(500, 300);
  await counts(page, 0);
});
