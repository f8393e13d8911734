import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { ODD, answer, chooseFromMenu, openFile, openTab, shows, treeRow, withPath } from "../support/panel.js";
import { Folder } from "../support/repository.js";

const world = useBrowser({ started: false });
const PNG = readFileSync(new URL("../../docs/screenshot.png", import.meta.url));

async function withFiles(t, files, options) {
  const { server, page } = await world.open(t, options);
  return { server, page, folder: new Folder(server.workspace, files) };
}

/** A second of silence. */
function sound() {
  const [data, head] = [Buffer.alloc(8000, 128), Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0", "latin1")];
  head.writeUInt32LE(36 + data.length, 4);
  return Buffer.concat([head, data]);
}

/** A short film, recorded by the browser itself. */
async function film(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = document.createElement("canvas");
    const painting = setInterval(() => canvas.getContext("2d").fillRect(0, 0, Math.random() * 99, 99), 20);
    const [recorder, parts] = [new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" }), []];
    recorder.ondataavailable = ({ data }) => parts.push(data) && data.size > 300 && recorder.stop();
    await new Promise((resolve) => Object.assign(recorder, { onstop: resolve }).start(300));
    clearInterval(painting);
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

test("each kind of file is shown as what it is", async (t) => {
  const { page, folder } = await withFiles(t, {
    "code #1.py": "def total():\n    return '<b>'\n",
    "docs/read me.md": "---\nname: x\n---\n# Title\n\nOne\nline, ![a picture](../100%25.png) and [code](../code%20%231.py).<script>alert(1)</script>",
    "100%.png": PNG,
    "prices.csv": Buffer.from("\ufeffItem;Price\r\n茶;\"4,50\"\r\n", "utf16le"),
    "sound.wav": sound(),
    "blob.bin": Buffer.from([0, 1, 2]),
  });
  folder.write({ "film.webm": await film(page), "paper.pdf": await page.pdf() });
  await openFile(page, "docs/read me.md");
  await page.waitForFunction(() => document.querySelector(".document img")?.naturalWidth > 0);
  assert.match(await page.textContent(".document p"), /^One line,.*<script>/);
  await page.getByRole("link", { name: "code" }).click();
  await shows(page, ".source .hl-string", "'<b>'");

  await openFile(page, "prices.csv");
  assert.deepEqual(await page.locator(".sheet :is(th, td)").allTextContents(), ["Item", "Price", "茶", "4,50"]);
  await page.click("#btnFileForm");
  await shows(page, ".source", "Item;Price");
  for (const [name, property] of [["100%.png", "naturalWidth"], ["sound.wav", "duration"], ["film.webm", "videoWidth"]]) {
    await openFile(page, name);
    await page.waitForFunction((property) => document.querySelector(".media > *")?.[property] > 0, property);
  }
  await openFile(page, "blob.bin");
  await page.getByRole("link", { name: "Download" }).waitFor();
  const viewer = page.waitForEvent("framenavigated", (frame) => frame.url().startsWith("chrome-extension:"));
  await openFile(page, "paper.pdf");
  await viewer;
});

test("an HTML file runs its own script, and can reach neither the page nor the API", async (t) => {
  const { server, folder } = await withFiles(t, {});
  const chat = await server.newChat();
  const script = `const said = (text) => document.body.append(text + " ");
    try { parent.document.title; said("parent") } catch { said("no-parent") }
    fetch("/api/file/create", { method: "POST", mode: "no-cors", body: '{"session_id":"${chat}","path":"planted"}' }).then(() => said("api"), () => said("no-api"))`;
  folder.write({ "page.html": `<body><script>${script}</script>` });
  // A profile of its own, since here a blocked request is the point.
  const page = await world.browser.newPage();
  t.after(() => page.close());
  await page.goto(`${server.url}/session/${chat}`);
  await openFile(page, "page.html");
  await page.frameLocator(".framed").getByText("no-parent no-api").waitFor();
  assert.ok(!folder.has("planted"));
});

test("files are created, renamed, moved, found and deleted", async (t) => {
  const { page, folder } = await withFiles(t, { "taken.txt": "", ".ssh/id": "", "node_modules/pkg/日本語.js": "" });
  await openTab(page, "files");
  await chooseFromMenu(page, "", "new-file");
  await answer(page, ODD);
  await page.fill(".editor", "typed\n");
  await page.keyboard.press("Control+s");
  await shows(page, "#btnEditSave", "Saved");
  assert.equal(folder.read(ODD), "typed\n");

  await openTab(page, "files");
  await page.fill("#fileFind", "日本");
  await page.locator("#fileTree .row:only-child").waitFor();
  await chooseFromMenu(page, ODD, "move");
  await answer(page, "");
  await treeRow(page, "100% 日本語.txt").waitFor();
  await page.fill("#fileFind", "node_modules/日本");
  await treeRow(page, "node_modules/pkg/日本語.js").waitFor();
  await page.fill("#fileFind", "");
  await chooseFromMenu(page, "100% 日本語.txt", "rename");
  await answer(page, "taken.txt");
  await shows(page, "#askDialog .form-error", "already exists");
  await answer(page, "é & <b>.txt");
  await treeRow(page, "é & <b>.txt").dragTo(treeRow(page, "a dir #1"));
  await treeRow(page, "a dir #1/é & <b>.txt").waitFor();
  assert.equal(folder.read("a dir #1/é & <b>.txt"), "typed\n");

  await treeRow(page, ".ssh").click({ force: true });
  await shows(page, "#toast", "private");
  await chooseFromMenu(page, "a dir #1", "delete");
  await page.click("#confirmButton");
  await treeRow(page, "a dir #1").waitFor({ state: "detached" });
  assert.ok(!folder.has("a dir #1"));
});

test("an edit outlasts a reload and a rename, and never silently overwrites another change", async (t) => {
  const { page, folder } = await withFiles(t, { "a.txt": "\r\nfirst\r\n" });
  await openFile(page, "a.txt");
  await page.click("#btnEdit");
  assert.equal(await page.inputValue(".editor"), "\nfirst\n");
  await page.click("#msg");
  folder.write({ "a.txt": "second\r\n" });
  await page.waitForFunction(() => document.querySelector(".editor").value === "second\n");
  assert.equal(await page.evaluate(() => document.activeElement.id), "msg");

  await page.fill(".editor", "second\nmine\n");
  await page.reload();
  await openTab(page, "files");
  await chooseFromMenu(page, "a.txt", "rename");
  await answer(page, "b.txt");
  await openFile(page, "b.txt");
  assert.equal(await page.inputValue(".editor"), "second\nmine\n");

  folder.write({ "b.txt": "theirs\r\n" });
  await page.locator("#editConflict").waitFor();
  await page.click("#btnEditSave");
  await shows(page, "#confirmDialog[open]", "Overwrite");
  assert.equal(folder.read("b.txt"), "theirs\r\n");
  await page.click("#confirmButton");
  await shows(page, "#btnEditSave", "Saved");
  assert.equal(folder.read("b.txt"), "second\r\nmine\r\n");

  await page.fill(".editor", "rescued\n");
  folder.write({ "b.txt": Buffer.from([0]) });
  await page.reload();
  await shows(page, "#editConflict", "no longer text");
  assert.equal(await page.inputValue(".editor"), "rescued\n");
});

test("uploads show their progress, an archive is unpacked on request, and a folder downloads", async (t) => {
  const { page, folder } = await withFiles(t, { [ODD]: "odd" });
  await openTab(page, "files");
  const downloading = page.waitForEvent("download");
  await chooseFromMenu(page, "a dir #1", "zip");
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "a dir #1.zip");

  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/api/workspace/upload", (route) => gate.then(() => route.continue()));
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Upload files" }).click();
  const files = [["copy.zip", readFileSync(await download.path())], ["100% 語.png", PNG], ["cancelled", PNG]];
  await (await choosing).setFiles(files.map(([name, buffer]) => ({ name, buffer, mimeType: "application/octet-stream" })));
  await page.getByRole("button", { name: "Unpack" }).click();
  await page.getByRole("button", { name: "Remove cancelled" }).click();
  assert.equal(await page.locator("#panelUploads progress").count(), 2);
  letThrough();
  await page.locator("#panelUploads").waitFor({ state: "hidden" });
  assert.deepEqual([folder.read("copy/100% 日本語.txt"), folder.read("100% 語.png", null), folder.has("cancelled")], ["odd", PNG, false]);

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["dropped"], "dropped.txt"));
    return data;
  });
  await treeRow(page, "copy").dispatchEvent("drop", { dataTransfer });
  await treeRow(page, "copy/dropped.txt").waitFor();
  assert.ok(await page.isHidden("#attachTray"));
});

test("the tree and the open file follow the disk through watches on what is shown, and by polling without them", async (t) => {
  const { server, page, folder } = await withFiles(t, { "open/file": "one", "closed/deep/file": "" });
  const watchCount = () => execFileSync("sh", ["-c", `cat /proc/${server.pid}/fdinfo/* 2>/dev/null | grep -c ^inotify || true`], { encoding: "utf8" }).trim();
  // The page's own polls are the only timers this long, so whatever it learns now comes from a watch.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, delay) => (sessionStorage.polls || ![1500, 5000].includes(delay) ? setTimeout(callback, delay) : 0);
  });
  await page.reload();
  await openTab(page, "files");
  await treeRow(page, "open").click();
  await treeRow(page, "open/file").waitFor();
  folder.write({ "open/new": "" });
  await treeRow(page, "open/new").waitFor();
  if (process.platform === "linux") assert.equal(watchCount(), "2");
  await treeRow(page, "open/file").click();
  await shows(page, ".source", "one");
  folder.write({ "open/file": "two" });
  await shows(page, ".source", "two");

  await page.evaluate(() => (sessionStorage.polls = "1"));
  await page.route("**/panel", (route) => route.continue({ postData: { ...route.request().postDataJSON(), window: "unwatched" } }));
  await page.reload();
  await shows(page, ".source", "two");
  rmSync(join(folder.path, "open/file"));
  await shows(page, ".panel-empty", "moved or deleted");
});

test("a folder of 50,000 files opens a page at a time, and any of them can be found", async (t) => {
  const { page, folder } = await withFiles(t, { "many/.keep": "" });
  execFileSync("sh", ["-c", "seq -w 1 50000 | xargs touch"], { cwd: join(folder.path, "many") });
  await openTab(page, "files");
  await treeRow(page, "many").click();
  await shows(page, withPath(".more", "many"), "49801 left");
  await page.click(".more");
  await treeRow(page, "many/00399").waitFor();
  assert.equal(await page.locator("#fileTree .row").count(), 402);
  await page.fill("#fileFind", "49999");
  await page.keyboard.press("Enter");
  await shows(page, "#fileBar h2", "49999");
});
