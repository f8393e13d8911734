// The Skills and Memory panels, and their history, against the agent's own files and tools.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { endedReply, send, useBrowser } from "../support/browser.js";

const world = useBrowser({ dashboard: "token" });
const inHome = (path) => join(world.agent.home, path);
const textOf = (path) => readFileSync(inHome(path), "utf8");
const button = (within, name) => within.getByRole("button", { name, exact: true });
const link = (page, name) => page.locator("#managePanel").getByRole("link", { name, exact: true });

async function listedByAgent() {
  const answer = await fetch(`${world.agent.url}/v1/skills`, { headers: { authorization: `Bearer ${world.agent.key}` } });
  return (await answer.json()).data;
}

test("memory reaches the model, keeps what the agent wrote meanwhile, and undoes the agent's own edit", async (t) => {
  const { server, page } = await world.open(t);
  const notes = page.locator("#section-memory");
  const save = async (name = "Save") => {
    await button(notes, name).click();
    await notes.locator("form:not(.unsaved, [aria-busy])").waitFor();
  };
  await page.goto(`${server.url}/manage/memory`);
  await button(notes, "Add an entry").click();
  await page.keyboard.insertText("The boat is called 海燕 🐦");
  assert.equal(await notes.locator(".budget span").textContent(), "23 / 2,200");
  await page.reload();
  assert.equal(await notes.locator("textarea").inputValue(), "The boat is called 海燕 🐦");
  writeFileSync(inHome("memories/MEMORY.md"), "Tea at four");
  await save();
  assert.equal(textOf("memories/MEMORY.md"), "Tea at four\n§\nThe boat is called 海燕 🐦");

  await notes.locator("textarea").first().fill("x".repeat(2300));
  await button(notes, "Save").click();
  await notes.getByText("and the budget is 2200").waitFor();
  await notes.locator("textarea").first().fill("Tea at five");
  writeFileSync(inHome("memories/MEMORY.md"), "Tea at six\n§\nThe boat is called 海燕 🐦");
  await button(notes, "Save").click();
  await notes.locator(".theirs pre", { hasText: "Tea at six" }).waitFor();
  assert.match(textOf("memories/MEMORY.md"), /^Tea at six/);
  await assertAccessible(page);
  await save("Save mine instead");

  await page.goto(server.url);
  const before = server.rowsIn("revisions");
  await send(page, `@tool memory ${JSON.stringify({ action: "add", target: "memory", content: "The owner hates tea" })}\n@say noted`);
  await endedReply(page);
  assert.match(JSON.stringify(world.agent.model.requests[0].messages[0]), /Tea at five.*海燕/);
  assert.match(textOf("memories/MEMORY.md"), /hates tea/);

  await page.goto(`${server.url}/manage/memory`);
  await notes.locator("textarea").first().fill("Tea at noon");
  assert.equal(server.rowsIn("revisions"), before + 1);
  await save();
  await link(page, "History").click();
  const agents = page.locator(".revision", { hasText: "The agent changed it" });
  assert.equal(await agents.first().locator(".added").textContent(), "The owner hates tea");
  await assertAccessible(page);
  await button(agents.first(), "Undo").click();
  await agents.first().getByText("Undone").waitFor();
  assert.equal(textOf("memories/MEMORY.md"), "Tea at noon\n§\nThe boat is called 海燕 🐦");

  await button(agents.nth(1), "Undo").click();
  await button(page, "Go back").click();
  await agents.nth(1).getByText("Undone").waitFor();
  assert.match(textOf("memories/MEMORY.md"), /^Tea at four/);
});

test("a skill is made from a Windows file, read, edited, turned off, deleted and brought back", async (t) => {
  const { server, page } = await world.open(t);
  const folder = "skills/kitchen/brew-tea";
  await page.goto(`${server.url}/manage/skills`);
  await link(page, "New skill").click();
  await page.getByLabel("SKILL.md").fill("Only words");
  await button(page, "Save").click();
  await page.getByText("between two lines of ---").waitFor();
  const text = "\ufeff---\r\nname: Brew Tea\r\ndescription: Заваривает чай 茶\r\n---\r\n## Steps\r\n\r\n- Boil <script>water</script>\r\n- Wait\r\n\r\nServe.\r\n";
  await page.setInputFiles("#skillFile", { name: "SKILL.md", mimeType: "text/markdown", buffer: Buffer.from(text, "utf16le") });
  await page.waitForFunction(() => document.querySelector("#skillForm textarea").value.includes("Brew"));
  await page.getByLabel("Category").fill("Kitchen");
  await page.reload();
  assert.equal(await page.getByLabel("Category").inputValue(), "Kitchen");
  await assertAccessible(page);
  await button(page, "Save").click();
  await page.getByRole("heading", { name: "Steps" }).waitFor();
  assert.deepEqual((await listedByAgent()).find(({ name }) => name === "brew-tea"), { name: "brew-tea", description: "Заваривает чай 茶", category: "kitchen" });

  mkdirSync(inHome(`${folder}/scripts`));
  writeFileSync(inHome(`${folder}/scripts/pour.py`), "print('pouring')\n");
  await link(page, "Edit").click();
  const source = page.getByLabel("SKILL.md");
  await source.fill((await source.inputValue()).replace("Serve.", "Serve hot."));
  writeFileSync(inHome(`${folder}/SKILL.md`), textOf(`${folder}/SKILL.md`).replace("Steps", "Method"));
  await button(page, "Save").click();
  await page.getByRole("heading", { name: "Method" }).waitFor();
  assert.match(textOf(`${folder}/SKILL.md`), /Method[^]*Serve hot/);
  await assertAccessible(page);
  await link(page, "scripts/pour.py").click();
  await page.locator(".skill-text", { hasText: "pouring" }).waitFor();

  await link(page, "Skills").click();
  await page.fill("#skillSearch", "ЧАЙ");
  assert.deepEqual(await page.locator(".skill-row:visible a").allTextContents(), ["brew-tea"]);
  await Promise.all([page.waitForResponse(/skills\/toggle/), page.getByRole("switch", { name: "brew-tea" }).click()]);
  assert.ok(!(await listedByAgent()).some(({ name }) => name === "brew-tea"));
  await assertAccessible(page);

  await link(page, "brew-tea").click();
  await button(page.locator("#skillPanel"), "Delete").click();
  await page.click("#confirmButton");
  await page.locator("#skillsPanel").waitFor();
  assert.ok(!existsSync(inHome(folder)));
  await link(page, "History").click();
  const deletion = page.locator(".revision", { hasText: "You deleted it" });
  await deletion.waitFor();
  await assertAccessible(page);
  await button(deletion, "Undo").click();
  await deletion.getByText("Undone").waitFor();
  assert.match(textOf(`${folder}/SKILL.md`), /Serve hot/);
  assert.equal(textOf(`${folder}/scripts/pour.py`), "print('pouring')\n");
});

test("port 8642 alone lists the skills and says what would add the rest", async (t) => {
  const { server, page } = await world.open(t, { settings: { DASHBOARD_URL: "" } });
  await page.goto(`${server.url}/manage/skills`);
  await page.locator(".skill-row", { hasText: "Writes a haiku" }).waitFor();
  assert.equal(await page.locator("#skillsPanel :is(a, [role=switch])").count(), 0);
  assert.match(await page.textContent("#skillsPanel .notice"), /DASHBOARD_URL/);
  await page.click("#manageNav [data-manage=memory]");
  await page.locator("#memoryPanel", { hasText: "DASHBOARD_URL" }).waitFor();
  await page.goto(`${server.url}/manage/setup`);
  await page.locator("#providersTrouble", { hasText: "DASHBOARD_URL" }).waitFor();
  await assertAccessible(page);
});
