// The command palette: one field that reaches every chat, panel, setting and action.
import { fetchJson } from "../js/api.js";
import { find, isImeKey, onClick } from "../js/dom.js";
import { openChat } from "../js/navigation.js";
import { OptionList } from "../js/options.js";
import { searchFor } from "../js/search.js";
import { t } from "../js/words.js";
import { actions, commandEntries, settingEntries } from "./entries.js";
import { matchRank } from "./match.js";

/** @typedef {import("./entries.js").Entry} Entry */

const MAX_SHOWN = 60;
const RECENT_CHATS = 5;

const dialog = /** @type {HTMLDialogElement} */ (find("#palette"));
const field = /** @type {HTMLInputElement} */ (find("#paletteSearch"));
const options = new OptionList(find("#paletteOptions"), field);
/** @type {Record<"fixed" | "settings" | "commands" | "chats" | "shown", Entry[]>} */
const entries = { fixed: [], settings: [], commands: [], chats: [], shown: [] };
let request = new AbortController();
/** @type {Record<"settings" | "commands" | "chats", Promise<void> | null>} */
const loading = { settings: null, commands: null, chats: null };
let isMoved = false;

/** @param {boolean} isChosen whether Enter has been pressed already */
export function start(isChosen) {
  entries.fixed = actions();
  loading.settings = settingEntries().then((settings) => add({ settings }));
  loading.commands = commandEntries().then((commands) => add({ commands }));
  update();
  if (isChosen) choose();
}

/** @param {Partial<typeof entries>} found */
function add(found) {
  Object.assign(entries, found);
  draw();
}

async function choose() {
  const { signal } = request;
  // A quick typist has not seen the list, and means the best match of the whole of it. Commands come from the agent, which can be slow.
  if (!isMoved) await Promise.all([loading.settings, loading.chats, field.value.trim().startsWith("/") && loading.commands]);
  if (dialog.open && !signal.aborted) options.active?.click();
}

function update() {
  request.abort();
  request = new AbortController();
  isMoved = false;
  draw();
  loading.chats = loadChats(request.signal);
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
  const all = text ? [...entries.fixed, ...entries.chats, ...entries.settings, ...entries.commands] : [...entries.chats.slice(0, RECENT_CHATS), ...entries.fixed];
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
