// The menu of the workspace's files that an @ opens in the message box.
import { fetchJson } from "./api.js";
import { box, form, write } from "./composer.js";
import { find, isImeKey, onClick } from "./dom.js";
import { ensureChat } from "./navigation.js";
import { OptionList } from "./options.js";

/** @typedef {{path: string, isFolder: boolean}} Found */

const pathMenu = new OptionList(find("#pathMenu"), box);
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
async function suggestPaths() {
  const text = typed()?.text;
  if (text === undefined) return closePaths();
  if (isLoading) return;
  isLoading = true;
  const chat = await ensureChat();
  /** @type {Found[]} */
  const found = await fetchJson(`ui/chats/${chat}/paths?${new URLSearchParams({ text })}`).catch(() => []);
  isLoading = false;
  if (typed()?.text !== text) return suggestPaths();
  listed = text;
  pathMenu.fill(found.map(option));
  pathMenu.activate(pathMenu.shown[0]);
}

/** @param {Found} found */
function option({ path, isFolder }) {
  const parts = path.split("/");
  return { value: isFolder ? `${path}/` : path, icon: isFolder ? "folder" : "file", label: parts.pop() ?? "", hint: parts.join("/") };
}

function closePaths() {
  if (!pathMenu.list.hidden) pathMenu.fill([]);
}

onClick("#pathMenu [role=option]", ({ dataset: { value = "" } }) => {
  const start = typed()?.start ?? box.selectionStart;
  const [text, isFolder] = [mention(value), value.endsWith("/")];
  const isQuoted = box.value[start + 1] === '"' && box.value[box.selectionStart] === '"';
  box.setRangeText(isFolder ? text : `${text} `, start, box.selectionStart + Number(isQuoted), "end");
  // A folder is gone on with, inside its quotes.
  if (isFolder && text.endsWith('"')) box.setSelectionRange(box.selectionStart - 1, box.selectionStart - 1);
  write(box.value);
  closePaths();
  suggestPaths();
});

box.addEventListener("input", suggestPaths);
box.addEventListener("blur", closePaths);
form.addEventListener("submit", closePaths);
pathMenu.list.addEventListener("mousedown", (event) => event.preventDefault());

// Before the box's own handler, which would send.
form.addEventListener(
  "keydown",
  (event) => {
    if (event.target !== box || pathMenu.list.hidden || isImeKey(event) || pathMenu.move(event)) return;
    const isCurrent = typed()?.text === listed;
    const isWhole = pathMenu.active?.dataset.value === listed;
    if (event.key === "Escape") closePaths();
    else if (isCurrent && !event.shiftKey && (event.key === "Tab" || (event.key === "Enter" && !isWhole))) pathMenu.active?.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
