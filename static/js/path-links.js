// Makes links of the paths in a text that the workspace really has.
import { fetchJson } from "./api.js";
import { onClick } from "./dom.js";
import { state } from "./state.js";
import { inPanel } from "./workspace.js";

const MAX_TEXTS = 500;
const MAX_LENGTH = 400;
const BARE_PATH = /(?<![\p{L}\p{M}\p{N}_#%@+~./-])[~./]*[\p{L}\p{N}_][\p{L}\p{M}\p{N}_#%@+-]*(?:[./]+[\p{L}\p{N}_][\p{L}\p{M}\p{N}_#%@+-]*)+(?::\d+)?/gu;

/** @typedef {{texts: string[], place: HTMLElement | Range}} Candidate */

/** @type {Element[]} */
let waiting = [];

/**
 * @param {Element[]} bodies
 * @param {string} [from] the folder that relative paths start in
 */
export async function linkPaths(bodies, from = "") {
  const candidates = bodies.flatMap((body) => [...marked(body), ...bare(body)]);
  const texts = [...new Set(candidates.flatMap(({ texts }) => texts))].filter(({ length }) => length <= MAX_LENGTH).slice(-MAX_TEXTS);
  if (!texts.length || !state.chat) return;
  const found = new Map(Object.entries(await fetchJson(`ui/chats/${state.chat}/paths`, { texts, from }).catch(() => ({}))));
  for (const { texts, place } of candidates.reverse()) {
    const target = texts.map((text) => found.get(text)).find(Boolean);
    if (!target || (place instanceof Range && place.toString() !== texts[0])) continue;
    const link = place instanceof Range ? document.createElement("span") : place;
    if (place instanceof Range) place.surroundContents(link);
    Object.assign(link, { role: "link", tabIndex: 0 }).classList.add("path-link");
    Object.assign(link.dataset, { path: target.path, line: /(?::|#L)(\d+)[\dL:-]*$/.exec(texts[0])?.[1] ?? "" });
    link.toggleAttribute("data-is-folder", target.isFolder);
  }
}

/**
 * Code spans, and Markdown links with no scheme.
 * @param {Element} body
 * @returns {Candidate[]}
 */
function marked(body) {
  const elements = /** @type {HTMLElement[]} */ ([...body.querySelectorAll(".prose :is(.path, .picture-path, code:not(pre *, a *, .path *))")]);
  return elements.flatMap((place) => {
    const text = place.title || (place.textContent ?? "");
    if (place.title) return [{ place, texts: [text, decoded(text), decoded(text.replace(/[#?].*/, ""))] }];
    return /[./]|^[A-Z]\w+$/.test(text) ? [{ place, texts: [text] }] : [];
  });
}

/**
 * @param {Element} body
 * @returns {Candidate[]}
 */
function bare(body) {
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  const found = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!parent?.closest(".prose") || parent.closest("a, code, math, .path, .picture-path, .path-link, .code-head")) continue;
    for (const { 0: text, index } of node.nodeValue?.matchAll(BARE_PATH) ?? []) {
      const place = new Range();
      place.setStart(node, index);
      place.setEnd(node, index + text.length);
      found.push({ place, texts: [text] });
    }
  }
  return found;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// It stands in each finished reply. Those that arrive together are asked about together.
customElements.define(
  "path-links",
  class extends HTMLElement {
    connectedCallback() {
      if (waiting.push(this) > 1) return;
      setTimeout(() => {
        linkPaths(waiting.flatMap((element) => element.closest(".msg-row")?.querySelector(".msg-body") ?? []));
        waiting = [];
      });
    }
  },
);

onClick(".path-link", async ({ dataset }) => (await inPanel())?.openPath(dataset.path ?? "", "isFolder" in dataset, dataset.line));
document.addEventListener("keydown", ({ key, target }) => key === "Enter" && target instanceof HTMLElement && target.matches(".path-link") && target.click());
