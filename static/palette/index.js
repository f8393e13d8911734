// The command palette: one field that reaches every chat, panel, setting and action.
import { fetchJson } from "../js/api.js";
import { find, isImeKey, onClick } from "../js/dom.js";
import { openChat } from "../js/navigation.js";
import { OptionList } from "../js/options.js";
import { searchFor } from "../js/search.js";
import { t } from "../js/words.js";
import { actions, slowEntries } from "./entries.js";
import { matchRank } from "./match.js";

/** @typedef {import("./entries.js").Entry} Entry */

const MAX_SHOWN = 60;
const RECENT_CHATS = 5;

const dialog = /** @type {HTMLDialogElement} */ (find("#palette"));
const field = /** @type {HTMLInputElement} */ (find("#paletteSearch"));
const options = new OptionList(find("#paletteOptions"), field);
/** @type {Record<"fixed" | "slow" | "chats" | "shown", Entry[]>} */
const entries = { fixed: [], slow: [], chats: [], shown: [] };
let request = new AbortController();
/** Settles when the list is whole. @type {Promise<unknown>} */
let loading = Promise.resolve();
/** @type {Promise<unknown>} */
let loadingSlow = Promise.resolve();
let isMoved = false;

/** @param {boolean} isChosen whether Enter has been pressed already */
export function start(isChosen) {
  entries.fixed = actions();
  loadingSlow = slowEntries().then((found) => {
    entries.slow = found;
    draw();
  });
  update();
  if (isChosen) choose();
}

async function choose() {
  // A quick typist has not seen the list, and means the best match of the whole of it.
  if (!isMoved) await loading;
  if (dialog.open) options.active?.click();
}

function update() {
  request.abort();
  request = new AbortController();
  isMoved = false;
  draw();
  loading = Promise.all([loadingSlow, loadChats(request.signal)]);
}

/** @param {AbortSignal} signal */
async function loadChats(signal) {
  let failure = "";
  /** @type {{id: string, title: string, isArchived: boolean}[]} */
  const chats = await fetchJson(`ui/palette?${new URLSearchParams({ q: field.value })}`, undefined, signal).catch(({ message }) => ((failure = message), []));
  if (signal.aborted) return;
  find("#paletteStatus").textContent = failure;
  entries.chats = chats.map(({ id, title, isArchived }) => {
    return { label: title, icon: "chat", hint: t(isArchived ? "palette-archived-chat" : "palette-chat"), run: () => openChat(id) };
  });
  draw();
}

function draw() {
  const text = field.value.trim();
  const chosen = isMoved ? entries.shown[Number(options.active?.dataset.value)] : undefined;
  const all = text ? [...entries.fixed, ...entries.chats, ...entries.slow] : [...entries.chats.slice(0, RECENT_CHATS), ...entries.fixed];
  const ranked = all.map((entry) => ({ entry, rank: matchRank(text, entry.label, `${entry.hint} ${entry.words ?? ""}`) })).filter(({ rank }) => rank > 0);
  entries.shown = ranked.sort((a, b) => b.rank - a.rank).slice(0, MAX_SHOWN).map(({ entry }) => entry);
  if (text) entries.shown.push({ label: t("palette-search-for", { text }), icon: "search", hint: "", run: () => searchFor(text) });
  options.fill(entries.shown.map(({ label, icon, hint }, place) => ({ value: String(place), label, icon, hint })));
  options.activate(options.shown[Math.max(0, entries.shown.findIndex(({ label, hint }) => label === chosen?.label && hint === chosen.hint))]);
}

onClick("#paletteOptions [role=option]", ({ dataset }) => {
  dialog.close();
  entries.shown[Number(dataset.value)].run();
});
// Only the backdrop is the dialog itself.
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

field.addEventListener("input", update);
field.addEventListener("keydown", (event) => {
  if (isImeKey(event)) return;
  if (options.move(event)) isMoved = true;
  if (event.key !== "Enter") return;
  event.preventDefault();
  choose();
});
