// Every skin in both modes, measured by Chromium from the theme files alone.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/browser.js";

const SKINS = [
  "default", "ares", "mono", "graphite", "github", "codex", "terracotta", "slate", "poseidon", "sisyphus", "charizard",
  "sienna", "catppuccin", "hepburn", "nous", "neon", "neon-soft", "neon-paint", "geist-contrast", "zeus", "verdigris",
];
const MODES = ["light", "dark"];
const [AAA, AA, GRAPHIC] = [7, 4.5, 3];

const SYNTAX = "syntax-keyword syntax-string syntax-number syntax-function syntax-type";
const ANSI = ["red", "green", "yellow", "blue", "magenta", "cyan"].map((hue) => `ansi-${hue} ansi-bright-${hue}`).join(" ");
const STATUS = "error success warning info";

/** The tints that static/css mixes for itself. */
const TINTS = {
  "added": "var(--success) var(--diff-tint)",
  "removed": "var(--error) var(--diff-tint)",
  "added-mark": "var(--success) var(--diff-mark-tint)",
  "removed-mark": "var(--error) var(--diff-mark-tint)",
  "failure": "var(--error) 6%",
};

/** Each ground, as layers from the top down to the page's own, and the text that static/css puts on it. */
const TEXT = {
  "bg": `text text2 strong muted link accent-text pre-text ${STATUS} ${SYNTAX} ${ANSI} ansi-bright-black`,
  "sidebar": `text sidebar-text strong muted accent-text ${STATUS}`,
  "surface": `text text2 strong muted link accent-text danger ${STATUS}`,
  "surface2": "text muted error success",
  "surface-subtle": `text strong muted link accent-text ${STATUS}`,
  "input-bg": "text muted pre-text",
  "user-bubble": "text strong muted link",
  "code-bg": `text pre-text muted error success ${SYNTAX}`,

  "hover-bg": "text muted accent-text error success warning",
  "hover-bg sidebar": "text sidebar-text strong muted warning",
  "hover-bg surface": "text muted accent-text danger",
  "hover-bg surface-subtle": "text muted",
  "hover-bg code-bg": "text success",
  "selected-bg": "accent-text",
  "selected-bg sidebar": "strong muted accent-text warning",
  "selected-bg surface": "text muted accent-text",
  "hover-bg selected-bg sidebar": "text",
  "code-inline-bg": "code-text link",
  "code-inline-bg surface": "strong",
  "code-inline-bg surface-subtle": "code-text link",

  "accent": "accent-contrast",
  "accent-hover": "accent-contrast",
  "danger": "bg",
  "text": "bg",
  "accent-bg": "text muted link",
  "accent-bg sidebar": "sidebar-text strong muted",
  "accent-bg-strong": `text pre-text muted ${SYNTAX}`,
  "accent-bg-strong sidebar": "strong accent-text",
  "accent-bg-strong surface": "accent-text",
  "accent-bg-strong hover-bg sidebar": "accent-text",
  "accent-bg-strong selected-bg sidebar": "accent-text",
  "match-bg": "text",
  "match-bg hover-bg sidebar": "strong",
  "found-bg user-bubble": "strong",

  "added": "pre-text muted success",
  "removed": "pre-text muted error",
  "added code-bg": "pre-text muted",
  "removed code-bg": "pre-text muted",
  "added-mark added": "strong",
  "removed-mark removed": "strong",
  "failure": "strong text2 muted pre-text error",
};
const RINGED = ["bg", "sidebar", "surface", "surface-subtle", "input-bg", "code-bg", "hover-bg sidebar", "selected-bg sidebar"];

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const sheetOf = (skin) => read(`themes/${skin}.css`);

let browser, page;
before(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  await page.setContent(`<style>${sheetOf("default")}</style><style id="skin"></style><body></body>`);
  await page.evaluate(async (source) => {
    window.colour = (await import(`data:text/javascript,${encodeURIComponent(source)}`)).colour;
  }, read("static/js/colours.js"));
});
after(() => browser?.close());

function wear(skin, mode, sheet) {
  return page.evaluate(([skin, mode, sheet]) => {
    document.getElementById("skin").textContent = sheet;
    document.documentElement.className = mode;
    if (skin === "default") delete document.documentElement.dataset.skin;
    else document.documentElement.dataset.skin = skin;
  }, [skin, mode, sheet]);
}

const wearTokens = (mode, tokens) => wear("custom", mode, `:root[data-skin="custom"] { ${tokens} }`);
const resolved = (...names) => page.evaluate((names) => names.map((name) => window.colour(name)), names);

/** Runs in the page. The contrast of each stack's top layer with those under it. */
function measure([stacks, tints]) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const colours = new Map();
  for (const name of new Set(stacks.flat())) {
    const probe = document.body.appendChild(document.createElement("span"));
    probe.style.backgroundColor = name in tints ? `color-mix(in srgb, ${tints[name]}, transparent)` : `var(--${name})`;
    colours.set(name, getComputedStyle(probe).backgroundColor);
    probe.remove();
    if (colours.get(name) === "rgba(0, 0, 0, 0)") throw new Error(`${name} is not a colour`);
  }
  const luminance = (layers) => {
    for (const name of ["bg", ...layers.toReversed()]) {
      canvas.fillStyle = colours.get(name);
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  return stacks.map((layers) => luminance(layers) / luminance(layers.slice(1))).map((ratio) => Math.max(ratio, 1 / ratio));
}

/** The pairs that fall short in what the page is wearing. */
async function faintPairs(label, leastForText) {
  const pairs = [
    ...Object.entries(TEXT).flatMap(([ground, inks]) => inks.split(" ").map((ink) => [`${ink} ${ground}`, leastForText])),
    ...RINGED.map((ground) => [`focus-ring ${ground}`, GRAPHIC]),
  ];
  const ratios = await page.evaluate(measure, [pairs.map(([stack]) => stack.split(" ")), TINTS]);
  return pairs.flatMap(([stack, least], n) =>
    ratios[n] >= least ? [] : `${label}: ${stack.replaceAll(" ", " on ")} is ${ratios[n].toFixed(2)}, under ${least}`);
}

const assertNone = (faults) => assert.ok(!faults.length, faults.join("\n"));

test("the theme files are exactly the built-in skins", () => {
  assert.deepEqual(readdirSync(new URL("../../themes", import.meta.url)).sort(), SKINS.map((skin) => `${skin}.css`).sort());
});

for (const skin of SKINS) {
  test(`${skin} is readable in both modes`, async () => {
    const faults = [];
    for (const mode of MODES) {
      await wear(skin, mode, sheetOf(skin));
      faults.push(...(await faintPairs(`${skin}, ${mode}`, skin === "geist-contrast" ? AAA : AA)));
      await page.evaluate(() => document.body.style.setProperty("--from-triple", "rgb(var(--accent-rgb))"));
      const [accent, fromTriple] = await resolved("--accent", "--from-triple");
      if (accent !== fromTriple) faults.push(`${skin}, ${mode}: --accent-rgb is ${fromTriple}, and --accent ${accent}`);
    }
    assertNone(faults);
  });
}

test("no light colour of a skin leaks into its dark mode", () => {
  assertNone(SKINS.filter((skin) => skin !== "default").flatMap((skin) => {
    const [light, dark] = sheetOf(skin).split(`:root.dark[data-skin="${skin}"]`);
    assert.ok(dark && light.includes(`:root[data-skin="${skin}"]`), `${skin} lacks a mode`);
    return light.match(/--[\w-]+:/g).filter((token) => !dark.includes(token)).map((token) => `${skin}, dark: lacks ${token}`);
  }));
});

test("text on and in any accent is readable when a skin sets nothing else", async () => {
  const faults = [];
  for (const mode of MODES) {
    for (const accent of ["#f00", "#ff0", "#0f0", "#0ff", "#00f", "#f0f", "#767676", "#000", "#fff", "rebeccapurple", "hsl(25 90% 50%)"]) {
      await wearTokens(mode, `--accent: ${accent}`);
      faults.push(...(await faintPairs(`${accent}, ${mode}`, AA)).filter((fault) => /: (accent-contrast|focus-ring|(link|accent-text) on \S+ is)/.test(fault)));
    }
  }
  assertNone(faults);
});

test("a skin of three colours is readable throughout", async () => {
  await wearTokens("light", "--bg: #f4faff; --text: #10243a; --accent: #3aa0e8");
  const faults = await faintPairs("light", AA);
  await wearTokens("dark", "--bg: #06180f; --text: #d9eee0; --accent: #3fc380");
  assertNone([...faults, ...(await faintPairs("dark", AA))]);
});

test("--error and --danger each follow the other", async () => {
  for (const mode of MODES) {
    for (const token of ["--error", "--danger"]) {
      await wearTokens(mode, `${token}: #cc0044`);
      assert.deepEqual(await resolved("--error", "--danger"), ["#cc0044", "#cc0044"], `${token}, ${mode}`);
    }
  }
});

test("colour() gives what a token looks like on the page, even in forced colours", async (t) => {
  t.after(() => page.emulateMedia({ forcedColors: null }));
  await wearTokens("dark", "--bg: navy; --text: hsl(0 100% 50%); --surface: color-mix(in srgb, #fff 20%, #000); --hover-bg: rgb(255 0 128 / 20%)");
  for (const forcedColors of ["none", "active"]) {
    await page.emulateMedia({ forcedColors });
    assert.deepEqual(await resolved("--text", "--surface", "--hover-bg", "--unknown"), ["#ff0000", "#333333", "#330080", "#000080"]);
  }
});
