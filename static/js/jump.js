// Shows the message that the address names with `?message=`, and marks the text in `find`.
import { replaceAddress } from "./address.js";
import { fetchMarkup } from "./api.js";
import { parse } from "./patch.js";
import { showFailure } from "./requests.js";
import { messages, reveal } from "./scroll.js";
import { state } from "./state.js";

async function jump() {
  CSS.highlights?.delete("found");
  const query = new URLSearchParams(location.search);
  const idx = Number(query.get("message") ?? NaN);
  if (!state.chat || !Number.isInteger(idx) || idx < 0) return;
  replaceAddress(state.chat);

  const [first] = messageRows();
  if (first && idx < indexOf(first)) {
    const markup = await fetchMarkup(`ui/chats/${state.chat}/around/${idx}?before=${indexOf(first)}`);
    if (!first.isConnected) return;
    document.getElementById("loadOlderIndicator")?.remove();
    first.before(...parse(markup));
    htmx.process(messages);
  }
  const row = messageRows().findLast((candidate) => indexOf(candidate) <= idx);
  if (row) mark(row, query.get("find") ?? "");
}

function messageRows() {
  return /** @type {HTMLElement[]} */ ([...messages.querySelectorAll(".msg-row")]);
}

/** @param {HTMLElement} row */
function indexOf(row) {
  return Number(row.dataset.msgIdx);
}

/**
 * @param {HTMLElement} row
 * @param {string} text
 */
function mark(row, text) {
  const ranges = rangesOf(text, row);
  // What is in plain sight comes first, and then a tool's output rather than its summary.
  const best = ranges.find(({ startContainer: { parentElement } }) => parentElement?.closest(".msg-body")) ?? ranges.at(-1);
  const place = best?.startContainer.parentElement ?? row.querySelector(".activity-items") ?? row;
  for (let fold = place.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  if (best) CSS.highlights?.set("found", new Highlight(...ranges));
  row.classList.add("found");
  reveal(place, best);
}

/**
 * Each place where `text` stands, even across the edges of elements.
 * @param {string} text
 * @param {HTMLElement} row
 */
function rangesOf(text, row) {
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  /** @type {{node: Node, start: number}[]} */
  const pieces = [];
  let whole = "";
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    pieces.push({ node, start: whole.length });
    whole += node.textContent;
  }
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s*"), "giu");
  const matches = text.trim() ? [...whole.matchAll(pattern)].slice(0, 100) : [];
  return matches.map(({ index, 0: { length } }) => {
    const from = pieces.findLast(({ start }) => start <= index) ?? pieces[0];
    const to = pieces.findLast(({ start }) => start < index + length) ?? from;
    const range = new Range();
    range.setStart(from.node, index - from.start);
    range.setEnd(to.node, index + length - to.start);
    return range;
  });
}

const jumpOrReport = () => jump().catch(({ message }) => showFailure(message));
addEventListener("hermes:transcript", jumpOrReport);
jumpOrReport();
