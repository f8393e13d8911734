// The menu of the workspace's files that an @ opens in the message box.
import { fetchJson } from "./api.js";
import { write } from "./composer.js";
import { find, isImeKey, onClick } from "./dom.js";
import { ensureChat } from "./navigation.js";
import { OptionList } from "./options.js";

/** @typedef {{path: string, isFolder: boolean}} Found */

const box = /** @type {HTMLTextAreaElement} */ (find("#msg"));
const form = find("#composerWrap");
const options = new OptionList(find("#pathMenu"), box);
let isLoading = false;
/** What the options complete. */
let listed = "";

/** @param {string} path */
export function mention(path) {
  return /[\s"]/.test(path) ? `@"${path.replaceAll('"', '\\"')}"` : `@${path}`;
}

/** The mention that ends at the caret. A quote lets it hold spaces. */
function typed() {
  const found = /(?<=^|[\s(])@(?:"([^"\n]*)|([^\s"]*))$/.exec(box.value.slice(0, box.selectionStart));
  return found && document.activeElement === box ? { start: found.index, text: found[1] ?? found[2] } : null;
}

/** One search at a time, and then another if more was typed meanwhile. */
async function suggest() {
  const text = typed()?.text;
  if (text === undefined) return close();
  if (isLoading) return;
  isLoading = true;
  const chat = await ensureChat();
  /** @type {Found[]} */
  const found = await fetchJson(`ui/chats/${chat}/paths?${new URLSearchParams({ text })}`).catch(() => []);
  isLoading = false;
  if (typed()?.text !== text) return suggest();
  listed = text;
  options.fill(found.map(option));
  options.activate(options.shown[0]);
}

/** @param {Found} found */
function option({ path, isFolder }) {
  const parts = path.split("/");
  return { value: isFolder ? `${path}/` : path, icon: isFolder ? "folder" : "file", label: parts.pop() ?? "", hint: parts.join("/") };
}

function close() {
  if (!options.list.hidden) options.fill([]);
}

onClick("#pathMenu [role=option]", ({ dataset: { value = "" } }) => {
  const start = typed()?.start ?? box.selectionStart;
  const [text, isFolder] = [mention(value), value.endsWith("/")];
  const isQuoted = box.value[start + 1] === '"' && box.value[box.selectionStart] === '"';
  box.setRangeText(isFolder ? text : `${text} `, start, box.selectionStart + Number(isQuoted), "end");
  // A folder is gone on with, inside its quotes.
  if (isFolder && text.endsWith('"')) box.setSelectionRange(box.selectionStart - 1, box.selectionStart - 1);
  write(box.value);
  close();
  suggest();
});

box.addEventListener("input", suggest);
box.addEventListener("blur", close);
form.addEventListener("submit", close);
options.list.addEventListener("mousedown", (event) => event.preventDefault());

// Before the box's own handler, which would send.
form.addEventListener(
  "keydown",
  (event) => {
    if (event.target !== box || options.list.hidden || isImeKey(event) || options.move(event)) return;
    const isCurrent = typed()?.text === listed;
    const isWhole = options.active?.dataset.value === listed;
    if (event.key === "Escape") close();
    else if (isCurrent && !event.shiftKey && (event.key === "Tab" || (event.key === "Enter" && !isWhole))) options.active?.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
