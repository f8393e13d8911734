import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";
import { choose, exchange, lists, seed } from "../support/library.js";
import { shows } from "../support/panel.js";

const world = useBrowser({ started: false });

async function openWith(t, titles, options) {
  const { server, page } = await world.open(t, options);
  const ids = [];
  for (const title of titles) ids.push(await seed(server, title));
  await lists(page, titles.toReversed());
  return { server, page, ids };
}

test("pins, marks, the archive and an undone delete show on another device", async (t) => {
  const { server, page, ids } = await openWith(t, ["Alpha", "Beta", "Gamma"]);
  const phone = await (await world.device(t, PHONE)).newPage();
  await phone.goto(server.url);

  await choose(page, "Alpha", "#menuPin");
  await lists(phone, ["Alpha", "Gamma", "Beta"]);
  await choose(page, "Beta", "#menuUnread");
  await phone.locator(`#chat-${ids[1]}[data-unread]`).waitFor({ state: "attached" });
  await page.click(`#chat-${ids[1]} a`);
  await phone.locator("[data-unread]").waitFor({ state: "detached" });

  await choose(page, "Beta", "#menuDelete");
  await lists(phone, ["Alpha", "Gamma"]);
  await page.click("#btnUndo");
  await lists(phone, ["Alpha", "Gamma", "Beta"]);
  await shows(page, ".msg-row", "About Beta");

  await choose(page, "Beta", "#menuArchive");
  await lists(phone, ["Alpha", "Gamma"]);
  await page.click("[data-view=archived]");
  await lists(page, ["Beta"]);
  await page.click("#archivedNotice button");
  await lists(phone, ["Alpha", "Gamma", "Beta"]);

  await choose(page, "Gamma", "#menuDuplicate");
  await lists(phone, ["Alpha", "Gamma (copy)", "Gamma", "Beta"]);
});

test("several chats move to a new project, which is renamed and deleted without them", async (t) => {
  const { page, ids } = await openWith(t, ["Alpha", "Beta", "Gamma", "Delta"]);
  const select = () => page.click("#btnLibraryMenu").then(() => page.click("#menuSelect"));
  await select();
  await page.click(`#chat-${ids[0]} a`);
  await page.click(`#chat-${ids[2]} a`, { modifiers: ["Shift"] });
  await shows(page, "#selectionCount", "3 selected");
  await page.click("[data-bulk=move]");
  await page.click("[role=option][data-value='+']");
  await page.fill("#projectDialog [name=name]", "<b>家</b>");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "<b>家</b>", exact: true }).click();
  await lists(page, ["Gamma", "Beta", "Alpha"]);

  await page.click("#btnEditProject");
  await page.fill("#projectDialog [name=name]", "Home");
  await page.keyboard.press("Enter");
  await shows(page, "#listViews [aria-pressed=true]", "Home");
  await page.click("#btnEditProject");
  await page.click("#btnDeleteProject");
  await page.click("#confirmButton");
  await lists(page, ["Delta", "Gamma", "Beta", "Alpha"]);

  await select();
  await page.check("#selectAll");
  await page.click("[data-bulk=delete]");
  await lists(page, []);
  await shows(page, "#undoToast", "Deleted 4 chats");
  await page.click("#btnUndo");
  await lists(page, ["Delta", "Gamma", "Beta", "Alpha"]);
});

test("a search marks its hits, narrows them, and jumps far back in a long chat", async (t) => {
  const { server, page } = await world.open(t);
  const filler = Array.from({ length: 150 }, (_, n) => exchange(`Question ${n}`, `Answer ${n}`)).flat();
  const call = { id: "c1", type: "function", function: { name: "terminal", arguments: '{"command":"cat notes"}' } };
  const tool = [{ role: "user", content: "Look" }, { role: "assistant", content: "", tool_calls: [call] }, { role: "tool", tool_call_id: "c1", content: '{"output":"<i>kelp</i> OR \\"x\\""}' }];
  await seed(server, "Long", [...exchange("どこ?", "明日は東京へ行きます"), ...tool, { role: "assistant", content: "Done" }, ...filler]);
  await seed(server, "Other");

  await page.keyboard.press("Control+Shift+F");
  await page.keyboard.type("東京");
  await shows(page, ".result-hit mark", "東京");
  await page.keyboard.press("Enter");
  await shows(page, ".found", "東京");
  await page.waitForFunction(() => {
    const [range] = CSS.highlights.get("found") ?? [];
    const { top, bottom } = range?.getBoundingClientRect() ?? {};
    return String(range) === "東京" && top > 0 && bottom < innerHeight;
  });

  await page.fill("#sessionSearch", '<I>KELP</i> or "');
  await shows(page, ".result-hit mark", '<i>kelp</i> OR "');
  await page.click(".result-hit");
  await page.getByRole("main").getByText("<i>kelp</i>").waitFor();
  await page.selectOption("#searchForm [name=scope]", "prompts");
  await shows(page, "#searchResults", "Nothing matches.");
  await page.press("#sessionSearch", "Escape");
  await page.locator(".session-item", { hasText: "Other" }).waitFor();
});

test("an export comes back in beside a bad file, and its web page stands alone", async (t) => {
  const { page } = await openWith(t, ["Café"]);
  const download = async (format) => {
    await choose(page, "Café", "#menuExport");
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#exportDialog [data-format=${format}]`)]);
    return readFileSync(await file.path(), "utf8");
  };
  const [json, html] = [await download("json"), await download("html")];
  const file = (name, buffer) => ({ name, buffer, mimeType: "application/json" });
  const utf16 = Buffer.from(`\ufeff${json.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.setInputFiles("#importInput", [file("notes.json", Buffer.from("{oops")), file("chat.json", utf16)]);
  await lists(page, ["Café", "Café"]);
  await page.getByText("“notes.json” was not imported.").waitFor();
  await shows(page, ".msg-row", "About Café");

  const alone = await page.context().newPage();
  await alone.setContent(html);
  await alone.getByText("About Café").waitFor();
});

test("a shared link shows a masked snapshot until it is ended in Settings", async (t) => {
  const { server, page } = await world.open(t);
  const secret = `sk-${"a1B2".repeat(10)}`;
  await seed(server, "Keys", exchange(`Use ${secret}`, "**Stored** <script>alert(1)</script>"));
  await choose(page, "Keys", "#menuShare");
  await shows(page, "#shareDialog", "Keys");
  await page.click("#btnShare");
  await page.locator("#shareLink").waitFor();
  const link = await page.inputValue("#shareLink input");
  const stranger = await (await world.device(t, PHONE)).newPage();
  await stranger.goto(link);
  await shows(stranger, "strong", "Stored");
  assert.ok(!(await stranger.content()).includes(secret));

  await page.keyboard.press("Escape");
  await page.click("#btnSettings");
  await page.click("#shares [data-unshare]");
  await page.click("#confirmButton");
  await page.locator("#shares li").waitFor({ state: "detached" });
  assert.equal((await stranger.reload()).status(), 404);
});

test("a prompt is saved, used and deleted, and the send key is a setting", async (t) => {
  const { server, page } = await world.open(t);
  await page.fill("#msg", "Review <this>");
  await page.click("#btnSavedPrompts");
  await page.fill("#savePrompt [name=label]", "Review");
  await page.keyboard.press("Enter");
  await shows(page, ".use-prompt", "Review <this>");

  await page.keyboard.press("Escape");
  await page.fill("#msg", "");
  await page.click("#btnSettings");
  await Promise.all([page.waitForResponse(/api\/settings/), page.selectOption("#send_key", "ctrl+enter")]);
  await page.goto(server.url);
  await page.click("#btnSavedPrompts");
  await page.click(".use-prompt");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#msg"), "Review <this>\n");

  await page.click("#btnSavedPrompts");
  await page.click("#savedPrompts .icon-btn");
  await page.locator(".use-prompt").waitFor({ state: "detached" });
  assert.deepEqual((await server.api("prompts")).prompts, []);
});
