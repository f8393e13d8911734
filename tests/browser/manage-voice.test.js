// Real sound, from Chromium's fake microphone through the real agent to a provider, and back.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAccessible } from "../support/axe.js";
import { endedReply, launchChromium, say, unique, useBrowser } from "../support/browser.js";
import { exchange, seed } from "../support/library.js";
import { SpeechProvider, analyse, wav } from "../support/speech.js";

const folder = mkdtempSync(join(tmpdir(), "hermes-test-microphone-"));
/** Chromium reads it each time that the microphone opens, and plays it in a loop. */
const MICROPHONE = join(folder, "microphone.wav");
const PITCHES = [150, 200, 250, 300, 350, 400];

const provider = await new SpeechProvider().start();
const world = useBrowser({ dashboard: "token", more: provider.agentConfig }, ["--use-fake-device-for-media-stream", `--use-file-for-fake-audio-capture=${MICROPHONE}`]);
after(() => {
  provider.close();
  rmSync(folder, { recursive: true });
});

/** Runs in the page. It only watches. */
function watchDevices() {
  const [{ getUserMedia }, { play }] = [MediaDevices.prototype, HTMLMediaElement.prototype];
  Object.assign(window, { tracks: [], played: 0 });
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const stream = await getUserMedia.call(this, wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
  HTMLMediaElement.prototype.play = function () {
    window.player = this;
    return play.call(this).then(() => void (window.played += 1));
  };
}

async function open(t, settings) {
  Object.assign(provider, { recordings: [], transcripts: [], spoken: [], voice: () => wav([0.2, 220]) });
  const { url, token } = world.agent.dashboard;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  assert.ok((await fetch(`${url}/api/env`, { method: "PUT", headers, body: JSON.stringify({ key: "VOICE_TOOLS_OPENAI_KEY", value: "none" }) })).ok);
  const { server, page } = await world.open(t, { settings, device: { permissions: ["microphone"] } });
  await page.addInitScript(watchDevices);
  await page.evaluate(watchDevices);
  return { server, page };
}

async function until(isSo) {
  for (const deadline = Date.now() + 60_000; !isSo(); await sleep(25)) assert.ok(Date.now() < deadline, `Never: ${isSo}`);
}

const barSays = (page, text) => page.locator("#voiceBar [role=status]", { hasText: text }).waitFor();
const draftIs = (page, text) => page.waitForFunction((wanted) => document.querySelector("#msg").value === wanted, text);
const isReleased = (page) => page.evaluate(() => window.tracks.length > 0 && window.tracks.every(({ readyState }) => readyState === "ended"));

test("dictation stops on silence or on letting go, adds to the draft, and keeps a recording that failed", async (t) => {
  const { page } = await open(t);
  writeFileSync(MICROPHONE, wav([0.5], [1.5, 250], [30]));
  provider.transcripts.push(new Error("No such key: sk-abcdefghijklmnopqrstuvwxyz012345"), "and spoken.");
  await page.fill("#msg", "Typed");
  await page.click("#btnMic");
  await barSays(page, "No such key");
  assert.doesNotMatch(await page.textContent("#voiceBar"), /abcdefgh/);
  assert.ok(await isReleased(page));
  await assertAccessible(page);
  await page.click("#btnVoiceRetry");
  await draftIs(page, "Typed and spoken.");
  assert.deepEqual(provider.recordings[1], provider.recordings[0]);
  const tapped = await analyse(page, provider.recordings[1], PITCHES);
  assert.ok(tapped.pitch === 250 && tapped.loudSeconds >= 1.2 && tapped.seconds < 5, JSON.stringify(tapped));

  // The pause is longer than the one that would end it.
  writeFileSync(MICROPHONE, wav([0.3], [0.5, 350], [2.5], [30, 350]));
  provider.transcripts.push("Held.");
  await page.hover("#btnMic");
  await page.mouse.down();
  await barSays(page, "until you let go");
  const levelIs = (isLoud) => page.waitForFunction((loud) => document.querySelector("#voiceBar").style.getPropertyValue("--level") > 0.3 === loud, isLoud);
  await levelIs(true);
  await sleep(1500);
  await levelIs(true);
  await page.mouse.up();
  await draftIs(page, "Typed and spoken. Held.");
  const held = await analyse(page, provider.recordings[2], PITCHES);
  assert.ok(held.pitch === 350 && held.seconds > 3, JSON.stringify(held));
  assert.ok((await isReleased(page)) && (await page.isHidden("#voiceBar")));

  await page.press("#btnMic", "Enter");
  await barSays(page, "Listening…");
  await page.keyboard.press("Escape");
  assert.ok((await isReleased(page)) && (await page.isHidden("#voiceBar")));
  assert.deepEqual([provider.recordings.length, await page.locator(".msg-row").count()], [3, 0]);
});

test("hands-free speaks a reply as it streams, yields to speech, and leaves approvals and the draft alone", async (t) => {
  const { server, page } = await open(t);
  const [elsewhere, hold] = [await seed(server, "Elsewhere"), unique()];
  const [doomed, deletion] = server.doomedFolder();
  writeFileSync(MICROPHONE, wav([0.5], [1, 200], [3]));
  provider.voice = (text) => wav([text.startsWith("The first") ? 60 : 0.2, 220]);
  provider.transcripts.push(`Go\n${say("The **first** sentence.\n\n```\nsecret_code()\n```\n\nAn unfinished")}\n@hold ${hold}`);
  await page.evaluate(() => localStorage.setItem("hermes-voice-silence-ms", "1000"));
  await page.fill("#msg", "My draft");
  await page.click("#btnVoiceMode");
  await page.waitForFunction(() => window.played > 0);
  assert.deepEqual(provider.spoken, ["The first sentence."]);
  assert.ok(await page.isVisible("#btnStop"));
  const clip = await analyse(page, provider.recordings[0], PITCHES);
  assert.ok(clip.pitch === 200 && clip.loudSeconds >= 0.8, JSON.stringify(clip));

  // A sound with no words in it only pauses the reply.
  await page.waitForFunction(() => window.player.paused);
  await page.waitForFunction(() => !window.player.paused);
  assert.equal(await page.locator(".stopped").count(), 0);
  await assertAccessible(page);

  provider.transcripts.push(`/yolo now\n${deletion}\n${say("Left alone. 好的。")}`);
  await page.locator(".stopped").waitFor();
  world.agent.model.release(hold);
  await page.locator(".approval-card").waitFor();
  await barSays(page, "Speech cannot give it");
  await until(() => /Speech cannot give it/.test(provider.spoken.at(-1)));
  // Twice round the microphone's loop, each time with a sound that would mean yes.
  provider.transcripts.push("Yes, allow it");
  const loudness = () => page.evaluate(() => Number(document.querySelector("#voiceBar").style.getPropertyValue("--level")));
  const heardBefore = provider.recordings.length;
  for (let quietSince = Date.now(), rounds = 0; rounds < 2; await sleep(50)) {
    if ((await loudness()) < 0.3) continue;
    if (Date.now() - quietSince > 1000) rounds += 1;
    quietSince = Date.now();
  }
  assert.ok(provider.recordings.length <= heardBefore + 1 && existsSync(doomed) && (await page.isVisible(".approval-card")));
  provider.transcripts.length = 0;
  await page.click(".approval-card .deny");
  assert.match(await endedReply(page, 2), /Left alone/);
  await until(() => provider.spoken.join(" ").endsWith("Left alone. 好的。"));
  assert.doesNotMatch(provider.spoken.join(" "), /secret_code|unfinished|rm -rf/);
  assert.equal(await page.locator('.msg-row[data-role="user"]').count(), 2);
  assert.match(await page.inputValue("#msg"), /^My draft/);

  // The microphone hears the reply itself.
  provider.transcripts.push(`Again\n${say("The first echo of all.")}`);
  await page.waitForFunction(() => window.player.duration > 50 && !window.player.paused);
  provider.transcripts.push("the first echo");
  await until(() => !provider.transcripts.length);
  await page.click("#btnVoiceSkip");
  await page.waitForFunction(() => window.player.paused);
  assert.equal(await page.locator('.msg-row[data-role="user"]').count(), 3);

  assert.ok(!(await isReleased(page)));
  await page.click(`#chat-${elsewhere} a`);
  await page.locator("#voiceBar").waitFor({ state: "hidden" });
  assert.ok(await isReleased(page));
});

test("Listen reads all the prose in small pieces, and the route neither drops nor swaps any text", async (t) => {
  const { server, page } = await open(t);
  const run = "長".repeat(300);
  const reply = `# Title\n\n第一句。第二句！See \`main.rs\` at https://example.com/a/b \`rm -rf /\` 🎉 $x^2$\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n\`\`\`\ncode\n\`\`\`\n\n${run}`;
  await page.goto(`${server.url}/session/${await seed(server, "Spoken", exchange("Hello", reply))}`);
  await page.click(".listen");
  await page.locator(".listen[aria-pressed=true]").waitFor();
  await page.locator(".listen[aria-pressed=false]").waitFor();
  assert.deepEqual(provider.spoken, ["Title", "第一句。第二句！See main.rs at example.com\na, b\n1, 2", run.slice(0, 220), run.slice(220)]);
  assert.equal(await page.evaluate(() => window.played), 4);

  provider.voice = (text) => `ID3${text}`;
  const speak = async (text) => (await fetch(`${server.url}/api/tts`, { method: "POST", body: JSON.stringify({ text }) })).text();
  assert.deepEqual(await Promise.all(["one", "two", "three"].map(speak)), ["ID3one", "ID3two", "ID3three"]);
  const long = Array.from({ length: 250 }, (_, n) => `Sentence no ${n}.`).join(" ");
  assert.equal((await speak(long)).replaceAll("ID3", " ").trim(), long);
});

test("without the agent's speech the browser's is used, and whatever is missing is named", async (t) => {
  const { server, page } = await open(t, { DASHBOARD_URL: "" });
  const chat = `${server.url}/session/${await seed(server, "Spoken", exchange("Hello", "こんにちは。"))}`;
  await page.goto(chat);
  await page.click(".listen");
  await page.locator("#toast", { hasText: /no voice to read with.*HERMES_WEBUI_DASHBOARD_URL/ }).waitFor();

  // Chromium has neither voices nor recognition without its maker's services.
  await page.addInitScript(() => {
    speechSynthesis.speak = ({ text, lang, rate }) => (window.said = { text, lang, rate });
    window.SpeechRecognition = class {
      start = () => this.onresult({ results: [[{ transcript: "by the browser" }]] });
      stop = () => this.onend();
      abort() {}
    };
  });
  await page.goto(chat);
  await page.click("#btnSettings");
  await page.selectOption("#voiceRate", "1.5");
  await assertAccessible(page);
  await page.click("#btnChats");
  await page.click(".listen");
  assert.deepEqual(await (await page.waitForFunction(() => window.said)).jsonValue(), { text: "こんにちは。", lang: "ja", rate: 1.5 });
  await page.click("#btnMic");
  await draftIs(page, "by the browser");
  await page.evaluate(() => localStorage.setItem("mic_force_mediarecorder", "1"));
  await page.click("#btnMic");
  await barSays(page, "HERMES_WEBUI_DASHBOARD_URL");

  server.set("DASHBOARD_URL", world.agent.dashboard.url);
  await server.restart();
  const refusal = async (other, text) => {
    await other.goto(chat);
    await other.click("#btnMic");
    await barSays(other, text);
  };
  await refusal(await (await world.device(t, { permissions: [] })).newPage(), "The microphone is blocked");
  const bare = await launchChromium();
  t.after(() => bare.close());
  await refusal(await bare.newPage({ permissions: ["microphone"] }), "No microphone was found");
  await page.route(chat, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "microphone=()" } });
  });
  await refusal(page, "Permissions-Policy");
  await page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await refusal(page, "only over HTTPS");
});
