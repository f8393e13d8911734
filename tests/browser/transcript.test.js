import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, endedReply, replyShows, say, send, unique, useBrowser } from "../support/browser.js";

const world = useBrowser();
const SHOWCASE = readFileSync(new URL("../../src/cli/demo/showcase.md", import.meta.url), "utf8");
const distanceFromEnd = (page) => page.$eval("#messages", (view) => view.scrollHeight - view.scrollTop - view.clientHeight);
const scrollTop = (page) => page.$eval("#messages", (view) => view.scrollTop);

test("a streamed reply renders every kind of Markdown, and ends as a reload shows it", async (t) => {
  const [{ page }, hold] = [await world.open(t, { device: { permissions: ["clipboard-read"] } }), unique()];
  await send(page, `@pace 5\n${say(SHOWCASE)}\n@hold ${hold}`);
  await replyShows(page, "return at once");
  for (const part of ["table td", ".task input:checked", ".math-block math", ".hl-keyword", "mermaid-diagram img"]) {
    await page.locator(`.prose ${part}`).first().waitFor();
  }
  const live = await page.innerHTML(".prose");
  await page.reload();
  assert.equal(await page.innerHTML(".prose"), live);

  world.agent.model.release(hold);
  assert.match(await endedReply(page), /\$5 and \$10, paths like \$HOME\/\$USER and types like Vec<String>/);
  const ended = await page.innerHTML(".prose");
  await page.reload();
  assert.equal(await page.innerHTML(".prose"), ended);

  await page.click(".prose .code-copy");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), /```rust\n([^]*?)\n```/.exec(SHOWCASE)[1]);
  await page.getByLabel("Copy reply").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), SHOWCASE);
  const address = page.url();
  await page.click(".footnote-ref a");
  assert.equal(page.url(), address);
});

test("a chat that opens at its end is still there when its diagram is drawn", async (t) => {
  const { page } = await world.open(t, { device: { viewport: { width: 390, height: 844 } } });
  await send(page, say(SHOWCASE));
  await endedReply(page);
  // The browser then scrolls a little to keep its place, as it otherwise does only when a height rounds up.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".prose:has(:state(drawn)) > :first-child { border-top: 5px solid }");
    document.adoptedStyleSheets = [sheet];
  });
  await page.reload();
  await page.locator("mermaid-diagram img").waitFor();
  assert.ok((await distanceFromEnd(page)) < 2);
});

test("the model's HTML, links and diagrams can run and load nothing", async (t) => {
  const { server, page } = await world.open(t);
  const reply = [
    "<script>window.ran = 1</script> <img src=x onerror='window.ran = 1'> <svg onload='window.ran = 1'></svg>",
    `<div id="dock" hx-post="api/session/new" hx-trigger="load" style="position:fixed">div</div>`,
    `<hx-partial hx-target="#dock">partial</hx-partial> <button class="starter" data-prompt="x">button</button>`,
    "[link](javascript:window.ran=1) ![picture](https://other.example/a.png) <iframe src='/'></iframe>",
    "```mermaid\nflowchart LR\n  A[\"<img src=x onerror=parent.ran=1>\"] --> B\n  click A \"javascript:parent.ran=1\"\n```",
    "```mermaid\nnot a diagram\n```",
  ].join("\n\n");
  await send(page, say(reply));
  await endedReply(page);
  await page.locator("mermaid-diagram img").waitFor();
  await page.getByText("This diagram could not be drawn").waitFor();

  assert.equal(await page.evaluate(() => window.ran), undefined);
  const active = ".msg-body :is(script, iframe, svg, [id=dock], [hx-post], [style], .starter, [href^=javascript])";
  assert.equal(await page.locator(active).count(), 0);
  assert.equal((await (await fetch(`${server.url}/health`)).json()).sessions, 1);
  assert.match(await page.textContent(".prose"), /<script>window.ran = 1<\/script>/);
});

test("a selection survives the stream and its end", async (t) => {
  const [{ page }, hold] = [await world.open(t), unique()];
  await send(page, `@count 12 5\n@hold ${hold}\n@count 600 2 12\n${say("\n\n**More**\n\n- a\n- b")}`);
  await replyShows(page, "w11");
  await page.$eval(".prose", (prose) => {
    const text = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT).nextNode();
    getSelection().setBaseAndExtent(text, 3, text, 11);
  });
  world.agent.model.release(hold);
  await endedReply(page);
  assert.equal(await page.evaluate(() => getSelection().toString()), "w1 w2 w3");
});

test("the view follows a reply only while the reader is at its end", async (t) => {
  const [{ page }, hold] = [await world.open(t), unique()];
  await send(page, `@count 900 1\n@hold ${hold}\n@count 900 1 900`);
  await replyShows(page, "w899");
  assert.ok((await scrollTop(page)) > 200 && (await distanceFromEnd(page)) < 2);

  await page.$eval("#messages", (view) => (view.scrollTop = 120));
  world.agent.model.release(hold);
  await endedReply(page);
  assert.equal(await scrollTop(page), 120);
  await page.click("#btnJump");
  assert.ok((await distanceFromEnd(page)) < 2);
  assert.ok(await page.isHidden("#btnJump"));
});

test("a 2,000-message chat opens on its tail, loads earlier ones in place, and a reply adds only itself", async (t) => {
  const { server, page } = await world.open(t);
  server.seedLongChat();
  await page.goto(`${server.url}/session/long`);
  assert.equal(await page.locator(".msg-row").count(), 30);
  assert.ok((await distanceFromEnd(page)) < 2);

  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ target }) => window.touched.add((target.parentElement.closest(".msg-row") ?? target).id);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.filter(({ target }) => target.isConnected).forEach(note)).observe(document.querySelector("#messages"), everything);
  });
  await send(page, "@count 20 10");
  await endedReply(page, 16);
  assert.deepEqual(await page.evaluate(() => [...window.touched].sort()), ["m2001", "messages"]);

  const place = () => page.$eval("#m1970", (row) => Math.round(row.getBoundingClientRect().top));
  await page.$eval("#messages", (view) => (view.scrollTop = 0));
  const before = await place();
  await page.click("#loadOlderIndicator");
  await page.locator("#m1940").waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok(Math.abs((await place()) - before) <= 1);
  assert.equal(await page.locator(".msg-row").count(), 62);
});

test("nothing in a reply widens the page on a phone", async (t) => {
  const { page } = await world.open(t, { device: PHONE });
  const wide = "x".repeat(300);
  await send(page, say(`${wide}\n\n|${"column|".repeat(30)}\n|${"-|".repeat(30)}\n\n\`\`\`\n${wide}\n\`\`\`\n\n$$${"a+".repeat(80)}b$$`));
  await endedReply(page);
  const overflow = (selector) => page.$eval(selector, (element) => element.scrollWidth - element.clientWidth);
  assert.deepEqual([await overflow("html"), await overflow("#messages")], [0, 0]);
});

test("tools read as a file, a diff, search results, a plan and a command", async (t) => {
  const { server, page } = await world.open(t);
  const [folder, path] = [`${server.home}/workspace`, `${server.home}/workspace/a.txt`];
  const calls = [
    ["write_file", { path, content: "one <b>\ntwo\n" }],
    ["read_file", { path }],
    ["patch", { path, old_string: "two", new_string: "three" }],
    ["search_files", { pattern: "three", path: folder }],
    ["todo", { todos: [{ id: "1", content: "Ship it", status: "completed" }] }],
    ["terminal", { command: "echo out; exit 2" }],
    ["write_file", { path: `${folder}/bad.py`, content: "def (\n\n\n" }],
    ["read_file", { path: `${folder}/bad.py`, limit: 1 }],
  ];
  await send(page, calls.map(([name, input]) => `@tool ${name} ${JSON.stringify(input)}`).join("\n"));
  await endedReply(page);
  const shown = (number) =>
    page.$$eval(`#m1-tool${number} :is(h3, pre span)`, (parts) => parts.map((part) => [part.dataset.gutter, part.className, part.textContent].filter(Boolean).join(" ")));

  assert.deepEqual(await shown(0), [path, "one <b>\ntwo"]);
  assert.deepEqual(await shown(1), [path, "1 one <b>", "2 two"]);
  assert.deepEqual((await shown(2)).slice(-2), ["removed -two", "added +three"]);
  assert.deepEqual(await shown(3), ["1 result", `heading ${path}`, "2 three"]);
  assert.deepEqual(await shown(4), ["Plan", "✓ heading Ship it"]);
  assert.deepEqual(await shown(5), ["Command", "echo out; exit 2", "Output, exit code 2", "out"]);
  assert.match((await shown(6)).join("\n"), /Problems found\n.*SyntaxError/);
  assert.equal((await shown(7)).at(-1), "The agent was given only this part");
});

test("lists, quotes and tables take the side where their own text starts", async (t) => {
  const { page } = await world.open(t);
  const blocks = (word) => `- ${word}\n  1. ${word}\n- other\n\n> - ${word}\n\n| ${word} | 2 |\n|-|-|\n| a | b |`;
  await send(page, say(`English first.\n\n${blocks("שלום")}\n\n${blocks("hello")}`));
  await endedReply(page);
  const sides = (selector) => page.$$eval(`.prose ${selector}`, (all) => all.map((element) => getComputedStyle(element).direction));
  for (const part of ["> ul", "ol", "blockquote", "table"]) assert.deepEqual(await sides(part), ["rtl", "ltr"], part);
  const [hebrew, english] = await page.$$eval(".prose table", (all) => all.map((table) => table.getBoundingClientRect()));
  assert.ok(hebrew.left > english.right);
});
