import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { answer, openTab, shows, treeRow } from "../support/panel.js";
import { Folder } from "../support/repository.js";

const world = useBrowser({ started: false });

const space = (page, name) => page.locator(`.space[data-name=${JSON.stringify(name)}]`);
const inOrder = (page, names) => page.waitForFunction((names) => [...document.querySelectorAll(".space")].map((row) => row.dataset.name).join() === names, names);

async function choose(page, name, action) {
  await space(page, name).locator(".space-more").click();
  await page.click(`#spaceMenu [data-space-action=${action}]`);
}

test("spaces are added, created, renamed, reordered, used and removed", async (t) => {
  const { server, page } = await world.open(t);
  const notes = new Folder(join(server.home, "my notes #1"), { "note.txt": "" });
  await page.click("#btnSpaces");
  await page.click("#btnAddSpace");
  await answer(page, "/etc");
  await shows(page, "#askDialog .form-error", "system directory");
  await answer(page, '"~/my notes #1"');
  await page.click("#btnAddSpace");
  await answer(page, "~/new/語");
  await page.getByRole("button", { name: "Create" }).click();
  await inOrder(page, "Home,my notes #1,語");

  await choose(page, "my notes #1", "rename");
  await answer(page, "<Notes>");
  await choose(page, "<Notes>", "up");
  await inOrder(page, "<Notes>,Home,語");
  await space(page, "語").dragTo(space(page, "<Notes>"));
  await inOrder(page, "語,<Notes>,Home");

  await page.fill("#msg", "A draft");
  await space(page, "<Notes>").locator(".space-main").click();
  await shows(page, "#btnWorkspace", "<Notes>");
  await openTab(page, "files");
  await treeRow(page, "note.txt").waitFor();
  assert.equal(await page.inputValue("#msg"), "A draft");
  await choose(page, "<Notes>", "remove");
  await inOrder(page, "語,Home");
  assert.ok(notes.has("note.txt"));
});

test("a vanished folder is reported in the list, the chat and the panel, and another can be picked", async (t) => {
  const { server, page } = await world.open(t);
  const gone = new Folder(join(server.home, "gone"));
  await server.api("workspaces/add", { path: gone.path });
  const { session } = await server.api("session/new", { workspace: gone.path });
  rmSync(gone.path, { recursive: true });
  await page.goto(`${server.url}/session/${session.session_id}`);
  await page.click("#btnSpaces");
  await openTab(page, "files");
  for (const place of [".space-trouble", "#workspaceNotice", ".panel-empty"]) await shows(page, place, /gone is gone\. .* belongs to .*Create or mount it again/);
  await page.getByRole("button", { name: "Choose a workspace" }).click();
  await page.getByRole("option", { name: "Home" }).click();
  await page.locator("#fileTree").waitFor();
  assert.ok(await page.isHidden("#workspaceNotice"));
});
