import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, endedReply, say, send, terminal, unique, useBrowser } from "../support/browser.js";
import { ODD, answer, openFile, openTab, shows, treeRow, withPath } from "../support/panel.js";
import { Folder } from "../support/repository.js";

const world = useBrowser({ dashboard: "token" });
const WRITES = { WORKSPACE_GIT_DESTRUCTIVE: "1" };
const tool = (name, input) => `@tool ${name} ${JSON.stringify(input)}`;

async function inRepository(t, options) {
  const { server, page } = await world.open(t, options);
  const repo = new Folder(server.workspace, { [ODD]: "The price is 4 euros.\n", "b.txt": "b\n" });
  return { server, page, repo, remote: repo.publish(join(server.home, "remote.git")) };
}

test("the agent edits a worktree; the user reviews the turn, reverts one file, commits the rest and pushes", async (t) => {
  const { server, page } = await world.open(t, { settings: WRITES });
  const repo = new Folder(join(server.home, "tea shop #1 100% 茶"), { [ODD]: "The price is 4 euros.\n", "leave me.txt": "as it was\n" });
  const remote = repo.publish(join(server.home, "remote #1.git"));

  await page.click("#btnWorkspace");
  await page.getByRole("option", { name: "Add a folder" }).click();
  await page.fill("#askText", "~/tea");
  await shows(page, "#askOptions [role=option]:only-child", "tea shop");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page, "#btnWorkspace", "tea shop #1 100% 茶");
  await page.click("#btnWorkspace");
  await page.getByRole("option", { name: "New chat in a worktree" }).click();
  await shows(page, "#btnWorkspace", /茶 · hermes-\w{8}/);
  const { session } = await server.api(`session?session_id=${page.url().split("/").at(-1)}`);
  const worktree = new Folder(session.worktree_path);

  const edits = [
    tool("patch", { mode: "replace", path: ODD, old_string: "4 euros", new_string: "5 euros" }),
    tool("write_file", { path: "новый #2.md", content: "# New\n" }),
    terminal("echo spoiled > 'leave me.txt'"),
  ];
  await send(page, [...edits, say("Done.")].join("\n"));
  await page.getByRole("button", { name: "3 files changed" }).click();
  await page.locator(".diff").first().waitFor();
  assert.deepEqual(await page.locator(`${withPath(".turn-file", ODD)} mark`).allTextContents(), ["4", "5"]);
  await page.locator(withPath(".turn-file", "leave me.txt")).getByRole("button", { name: "Revert" }).dblclick({ delay: 60 });
  await page.locator(withPath(".turn-file.reverted", "leave me.txt")).waitFor();

  await openTab(page, "git");
  await shows(page, "#worktreeCard", "2 files not committed");
  await page.click("#btnSuggest");
  await page.waitForFunction((text) => document.querySelector(".commit-message").value === text, `Change ${ODD}`);
  await page.getByRole("button", { name: "Commit all" }).click();
  await page.locator("#gitClean").waitFor();
  await page.click("#btnPush");
  await shows(page, "#worktreeCard", "Committed and pushed");

  assert.equal(remote.git("show", "--name-status", "--format=%s", session.worktree_branch), `Change ${ODD}\n\nM\t${ODD}\nA\tновый #2.md`);
  assert.equal(remote.git("show", `${session.worktree_branch}:${ODD}`), "The price is 5 euros.");
  assert.deepEqual([worktree.read("leave me.txt"), repo.read(ODD)], ["as it was\n", "The price is 4 euros.\n"]);

  worktree.write({ unsaved: "" });
  await page.click("#btnRemoveWorktree");
  await page.click("#confirmButton");
  await shows(page, "#confirmDialog[open]", "uncommitted changes");
  assert.ok(worktree.has("unsaved"));
  await page.getByRole("button", { name: "Remove anyway" }).click();
  await shows(page, "#workspaceNotice", `Your next message will use ${repo.path}`);
  assert.ok(!worktree.has(""));
});

test("on a phone, a file that changed since the turn cannot be reverted, and a waiting approval shows over the panel", async (t) => {
  const { server, page } = await world.open(t, { device: PHONE });
  const folder = new Folder(server.workspace, { a: "old\n", b: "old\n" });
  await send(page, `${terminal("echo new > a; echo new > b")}\n${say("Done.")}`);
  await page.click(".turn-changes");
  await page.locator(".diff").first().waitFor();
  folder.write({ b: "later\n" });
  await shows(page, withPath(".turn-file", "b"), "Changed");
  await page.click("#btnRevertAll", { force: true });
  await shows(page, "#toast", "changed since");
  assert.deepEqual([folder.read("a"), folder.read("b")], ["new\n", "later\n"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  await server.api("chat/start", { session_id: page.url().split("/").at(-1), message: server.doomedFolder()[1] });
  await page.click("#btnPanelAttention");
  await page.getByRole("button", { name: "Deny" }).click();
  await endedReply(page, 2);
});

test("without the opt-in, changes are marked and shown, and the page says how to allow writes", async (t) => {
  const { page, repo } = await inRepository(t);
  await openTab(page, "files");
  await treeRow(page, "b.txt").waitFor();
  repo.write({ [ODD]: "The price is 5 euros.\n", "b.txt": "<img src=x onerror=alert(1)>\n" });
  await treeRow(page, "b.txt").locator("[title=Modified]").waitFor();
  await treeRow(page, "a dir #1").locator("[title='Has changes']").waitFor();
  await openTab(page, "git");
  await shows(page, "#gitOptIn", "HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1");
  await page.click(withPath(".row-main", "b.txt"));
  assert.equal(await page.textContent(".diff .added"), "<img src=x onerror=alert(1)>");
  await page.getByRole("button", { name: "Stage" }).click({ force: true });
  await shows(page, "#toast", "Git writes are off");
  assert.equal(repo.git("diff", "--cached"), "");
});

test("files are staged and discarded, branches switched with their changes, and history read", async (t) => {
  const { page, repo, remote } = await inRepository(t, { settings: WRITES });
  repo.write({ [ODD]: "staged\n", "b.txt": "unwanted\n", "later.txt": "for later\n" });
  await openTab(page, "git");
  await page.getByRole("button", { name: "Stage 100% 日本語.txt" }).click();
  await page.getByRole("button", { name: "Discard b.txt" }).click();
  await page.click("#confirmButton");
  await page.locator(withPath(".row", "b.txt")).waitFor({ state: "detached" });
  await page.fill(".commit-message", "Raise the price");
  await page.reload();
  await page.getByRole("button", { name: "Commit staged" }).click();
  await shows(page, "#btnBranches", "↑1");
  assert.deepEqual([repo.git("status", "--short"), repo.git("log", "-1", "--format=%s")], ["?? later.txt", "Raise the price"]);

  await page.click("#btnLog");
  await page.getByRole("button", { name: /Raise the price.*not pushed/ }).click();
  await shows(page, ".diff .added", "staged");
  await openTab(page, "git");
  await page.click("#btnPush");
  await shows(page, "#toast", "Pushed to origin/main");

  await page.click("#btnBranches");
  await page.click("#btnNewBranch");
  await answer(page, "two words");
  await shows(page, "#askDialog .form-error", "cannot be a branch's name");
  await answer(page, "topic/語");
  await shows(page, "#btnBranches", "topic/語");
  await page.click("#btnBranches");
  await page.click("[data-switch=main]");
  await page.getByRole("button", { name: "Stash and switch" }).click();
  await page.locator("#gitClean").waitFor();

  const news = remote.git("-c", "user.name=Other", "-c", "user.email=other@example.com", "commit-tree", "main^{tree}", "-p", "main", "-m", "News");
  remote.git("update-ref", "refs/heads/main", news);
  await page.click("#btnFetch");
  await shows(page, "#btnBranches", "↓1");
  await page.click("#btnPull");
  await shows(page, "#toast", "Up to date with origin/main");
  assert.equal(repo.git("rev-parse", "HEAD"), news);
  await page.click("#btnBranches");
  await page.click("[data-switch='topic/語']");
  await page.locator(withPath(".row", "later.txt")).waitFor();
});

test("a press that waits its turn still acts on the chat in which it was made", async (t) => {
  const { server, page, repo } = await inRepository(t, { settings: WRITES });
  const other = new Folder(join(server.home, "other"), { file: "" });
  other.publish(join(server.home, "other.git"));
  const { session } = await server.api("session/new", { workspace: other.path });
  await server.api("session/rename", { session_id: session.session_id, title: "Other" });
  for (const folder of [repo, other]) folder.write({ [unique()]: "" });
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/api/git/push", (route) => gate.then(() => route.continue()));
  await openTab(page, "git");
  await page.fill(".commit-message", "Mine");
  await page.click("#btnPush");
  await page.click("#btnCommit");
  await page.getByRole("link", { name: "Other" }).click();
  await shows(page, "#btnWorkspace", "other");
  await page.fill(".commit-message", "Not yet");
  letThrough();
  await shows(page, "#toast", "Committed");
  assert.deepEqual([repo, other].map((folder) => folder.git("log", "-1", "--format=%s")), ["Mine", "Start the project"]);
});

test("each chat keeps its own place in the panel, through switching, Back and a reload", async (t) => {
  const { server, page } = await world.open(t);
  for (const name of ["first", "second"]) {
    const { path } = new Folder(join(server.home, name), { "notes.txt": `${name} notes`, "more.txt": `${name} more` });
    const { session } = await server.api("session/new", { workspace: path });
    await server.api("session/rename", { session_id: session.session_id, title: name });
  }
  const switchTo = (title) => page.click(`.session-item a:has-text("${title}")`).then(() => shows(page, "#btnWorkspace", title));
  await switchTo("first");
  await openFile(page, "notes.txt");
  await switchTo("second");
  await openFile(page, "more.txt");
  await shows(page, "#panelBody", "second more");
  await page.goBack();
  await shows(page, "#panelBody", "first notes");
  await page.reload();
  await shows(page, "#panelBody", "first notes");
  await page.goForward();
  await shows(page, "#panelBody", "second more");
});

test("paths in a reply open in the panel, and @ completes them in the message box", async (t) => {
  const { server, page } = await world.open(t);
  const folder = new Folder(server.workspace, { [ODD]: "odd\n", "src/main.py": "line\n".repeat(400) });
  await page.locator("#msg").pressSequentially("Read @a");
  await shows(page, "#pathMenu [aria-selected=true]", "a dir #1");
  await page.keyboard.press("Tab");
  await shows(page, "#pathMenu [aria-selected=true]", "100% 日本語.txt");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#msg"), `Read @"${ODD}" `);

  await send(page, say(`See \`${ODD}\`, [this](workspace://${encodeURIComponent(ODD)}), ${folder.path}/src/main.py:300, \`src/\`, \`missing.py\` and /etc/passwd.`));
  await page.locator(".path-link").first().waitFor();
  assert.deepEqual(await page.$$eval(".path-link", (links) => links.map(({ dataset }) => dataset.path)), [ODD, ODD, "src/main.py", "src"]);
  await page.getByRole("link", { name: "this", exact: true }).click();
  await shows(page, ".source", "odd");
  await page.getByRole("link", { name: "main.py:300" }).press("Enter");
  await page.locator(".source .line:nth-child(300).wanted").waitFor();
  await page.getByRole("link", { name: "src/", exact: true }).click();
  await treeRow(page, "src/main.py").waitFor();
});
