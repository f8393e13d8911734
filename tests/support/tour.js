// A walk through every page, dialog and card. It finds its way by ids, so it works in any language.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Server, endedReply, say, send, terminal, unique } from "./browser.js";
import { OWNED, gallery } from "./extensions.js";
import { exchange, seed } from "./library.js";
import { openFile, openTab } from "./panel.js";
import { Folder } from "./repository.js";

export const EXAMPLES = fileURLToPath(new URL("../../extensions", import.meta.url));

const PASSWORD = "a long password";
const tool = (name, input) => `@tool ${name} ${JSON.stringify(input)}`;
const REPLY = `### Prices

The **tea** is now \`5 euros\`, as [the menu](https://example.com) says.[^1] That is $x^2$ of it.

- [x] Change the price
- [ ] Tell the shop

| Item | Price |
|---|--:|
| Tea | 5 |

\`\`\`rust
fn price(item: &str) -> u32 { if item == "tea" { 5 } else { 0 } } // euros
\`\`\`

\`\`\`mermaid
graph LR; Order --> Tea
\`\`\`

[^1]: Since today.`;

class Tour {
  constructor(server, page, visit) {
    Object.assign(this, { server, page, visit });
  }

  /** Presses the controls in turn, and stops there once `shown` is. */
  async stop(name, controls, shown) {
    for (const control of controls) await this.page.locator(control).first().click();
    await this.page.locator(shown).first().waitFor();
    await this.visit(name, this.page);
  }

  /** The same, for what Escape closes again. */
  async peek(name, controls, shown) {
    await this.stop(name, controls, shown);
    await this.page.keyboard.press("Escape");
  }

  async showList() {
    if (await this.page.isHidden(".rail")) await this.page.click("#btnHamburger");
  }

  async chat(world) {
    const { page, server } = this;
    await this.stop("empty chat", [], "#emptyState");
    const edit = tool("patch", { mode: "replace", path: "menu.md", old_string: "4 euros", new_string: "5 euros" });
    await send(page, `@think The price is in the menu.\n${terminal("ls")}\n${edit}\n${say(REPLY)}`);
    await endedReply(page);
    await this.stop("reply", [], "mermaid-diagram img");
    await this.stop("activity", [".activity > summary", ".tool:last-child > summary"], ".tool[open]");
    await page.click(".activity > summary");
    await this.peek("usage", ["#usage summary"], ".usage-panel");
    await this.peek("model picker", ["#btnModel"], "#pickerOptions [role=option]");
    await this.peek("workspace picker", ["#btnWorkspace"], "#pick-manage");
    await this.peek("edit dialog", [".edit-prompt"], "#editDialog");
    await this.peek("confirmation", [".remove-prompt"], "#confirmDialog");
    await page.fill("#msg", "/");
    await this.peek("command menu", [], "#commandMenu [role=option]");
    await page.fill("#msg", "Read @m");
    await this.peek("path menu", [], "#pathMenu [role=option]");
    await this.peek("saved prompts", ["#btnSavedPrompts"], "#promptsDialog");
    await send(page, "/status");
    await this.stop("command output", [], "#commandOutput");

    const todos = [{ id: "1", content: "Ask which tea", status: "completed" }, { id: "2", content: "Clear the shelf", status: "in_progress" }];
    const question = tool("clarify", { question: "Which tea?", choices: ["Green", "Black"] });
    const [hold, secret] = [unique(), tool("skill_view", { name: "needs-token" })];
    await send(page, [tool("todo", { todos }), question, secret, server.doomedFolder()[1], `@hold ${hold}`, "@fail 401"].join("\n"));
    await this.stop("question", ["#plan summary"], ".question-card");
    await this.stop("secret", [".question-card .choice"], ".question-card [type=password]");
    await page.click(".question-card [name=skip]");
    await page.locator("approval-actions").waitFor();
    await page.fill("#msg", "And then the coffee");
    await page.selectOption("#sendMode", "queue");
    await this.stop("approval and queue", ["#plan summary", "#btnSend"], "#dock:has(#queue) approval-actions:state(settled)");
    await page.click(".queued .icon-btn:last-child");
    await page.click("approval-actions .deny");
    await this.stop("running reply", [], ".decision");
    world.agent.model.release(hold);
    await page.setInputFiles("#fileInput", { name: "order.txt", mimeType: "text/plain", buffer: Buffer.from("tea") });
    await this.stop("failure and attachment", [], ".main:has(#attachTray .file-chip:not(:has(progress))) .failure");
  }

  async sideWork(world) {
    const [{ page }, hold] = [this, unique()];
    await page.click("#attachTray .icon-btn");
    await send(page, "/btw what is **tea**");
    await page.locator(".side-answer strong").waitFor();
    await send(page, `/goal serve tea\n@hold ${hold}\n${say("שלום! **התה** מוכן.\n\n- ירוק\n- שחור")}`);
    await page.click("#pauseGoal");
    await page.locator("#resumeGoal").waitFor();
    world.agent.model.release(hold);
    await endedReply(page, 3);
    await this.stop("side question, goal and Hebrew", [], "#goal");
  }

  async workspace() {
    const { page } = this;
    await this.stop("turn's changes", [".turn-changes"], ".turn-file .diff");
    await openTab(page, "files");
    await this.peek("files and their menu", ["#fileTree [data-file-menu]"], "#fileMenu");
    await openFile(page, "prices.csv");
    await this.stop("table", [], ".sheet");
    await openFile(page, "menu.md");
    await this.stop("document", [], ".document");
    await this.stop("source", ["#btnFileForm"], ".source");
    await this.stop("editor", ["#btnEdit"], ".editor");
    await openTab(page, "git");
    await this.stop("changes", [], "#commitBox");
    await this.stop("diff", ["#gitChanges .row-main"], "#diffBar ~ .panel-scroll");
    await this.stop("branches", ["#panelBack", "#btnBranches"], "#branchList");
    await this.stop("history", ["#panelBack", "#btnLog"], "#gitLog");
    await this.stop("commit", ["#gitLog .row-main"], ".commit-text");
    await openTab(page, "terminal");
    await page.frameLocator("#terminalScreen iframe").locator(".xterm-rows", { hasText: /[$#]/ }).waitFor();
    await page.keyboard.type("git -P diff --color -U0; ls --color /usr\n");
    await page.frameLocator("#terminalScreen iframe").locator(".xterm-rows", { hasText: "share" }).waitFor();
    await this.stop("terminal", [], "#terminalBar");
    await page.click("#btnTerminalEnd");
    await page.click("#btnPanelClose");
  }

  async library() {
    const { page } = this;
    await this.showList();
    await this.peek("chat menu", [".session-more"], "#chatMenu");
    await this.peek("rename", [".session-more", "#menuRename"], "#renameDialog");
    await this.peek("export", [".session-more", "#menuExport"], "#exportDialog");
    await this.peek("share", [".session-more", "#menuShare", "#btnShare"], "#shareLink");
    this.sharedUrl = await page.inputValue("#shareLink input");
    await this.peek("project", ["#btnLibraryMenu", "#menuNewProject"], "#projectDialog");
    await this.peek("selection", ["#btnLibraryMenu", "#menuSelect", "#selectAll"], "#selectionBar");
    await this.stop("undo", [".session-item:not(.active) .session-more", "#menuArchive"], "#undoToast");
    await page.click("#btnUndo");
    await page.fill("#sessionSearch", "tea");
    await this.peek("search", [], ".search-result");
    await this.stop("spaces", ["#btnSpaces"], ".space");
    await this.peek("folder dialog", ["#btnAddSpace"], "#askOptions [role=option]");
    await this.peek("palette", ["#btnPalette"], "#paletteOptions .i-chat");
  }

  async settings() {
    const { page } = this;
    await this.stop("appearance", ["#btnSettings"], ".skin:nth-child(22)");
    for (const group of ["chatSettings", "notifications", "extensions", "agent", "access"]) {
      await this.showList();
      await this.stop(`settings: ${group}`, [`#settingsNav [data-settings=${group}]`], `#${group}:focus`);
    }
    await this.stop("gallery", ["#btnGallery"], "[data-install]");
    await this.peek("keys", ["[data-show-keys]"], "#keysDialog");
    await this.peek("password dialog", ["#btnSetPassword"], "#passwordDialog");
    await this.server.api("settings", { _set_password: PASSWORD });
    await page.waitForURL(/login/);
    await page.fill("[name=password]", "wrong");
    await this.stop("login", ["form .primary"], "[aria-invalid]");
    await page.fill("[name=password]", PASSWORD);
    await this.stop("token dialog", ["form .primary", "#btnNewToken"], "#newTokenDialog");
    await page.fill("#newTokenDialog [name=name]", "Backups");
    await this.peek("new token", ["#newTokenDialog .primary"], "#tokenDialog");
    await this.stop("devices and tokens", [], "#tokens li");
    await page.click("#btnPairDevice");
    await page.fill("[name=address]", "https://hermes.example/");
    await this.peek("pairing", ["#btnShowCode"], "#pairCode");
  }

  async otherPages() {
    const { page, server, sharedUrl } = this;
    const pages = [["connection", "connection", "#report:not([aria-busy])"], ["pair", "pair#code", "#btnPair"], ["not found", "nowhere", ".lone-card"]];
    for (const [name, path, shown] of [...pages, ["safe mode", "?safe=1", "#safeNotice"], ["shared chat", sharedUrl, "article"]]) {
      await page.goto(new URL(path, server.url).href);
      await this.stop(name, [], shown);
    }
  }
}

/** Calls `visit(name, page)` at each stop. The agent needs its dashboard. */
export async function tour(t, world, { device, preferences = {} }, visit) {
  const settings = { TERMINAL: "1", WORKSPACE_GIT_DESTRUCTIVE: "1", PASSKEY: "1", EXTENSION_DIR: EXAMPLES, EXTENSION_MANIFEST: "manifest.json" };
  const offer = { id: "clock", name: "Clock", version: "1.2.0", description: "Shows the time in the title bar.", permissions: OWNED, files: {} };
  const server = await new Server(world.agent, { ...settings, EXTENSION_REGISTRY_URL: await gallery(t, [offer]) }).start();
  t.after(() => server.close());
  new Folder(server.workspace, { "menu.md": "# Menu\n\nTea is 4 euros.\n", "prices.csv": "item,price\nTea,4\n" }).publish(join(server.home, "remote.git"));
  new Folder(join(server.home, ".hermes/webui/themes"), { "mono.css": "" });
  await server.api("settings", preferences);
  await server.api("projects/create", { name: "Shop", color: "#4fae6d" });
  await seed(server, "Tea for the weekend", exchange("Which tea goes with cake?", "A black tea."));
  const page = await (await world.device(t, { reducedMotion: "reduce", ...device })).newPage();
  await page.goto(server.url);

  const walk = new Tour(server, page, visit);
  await walk.chat(world);
  await walk.sideWork(world);
  await walk.workspace();
  await walk.library();
  await walk.settings();
  await walk.otherPages();
}
