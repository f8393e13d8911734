// Opening folders, finding by name, and moving through rows by keyboard.
import { find, isImeKey, onClick } from "../js/dom.js";
import { panel } from "../js/workspace.js";
import { refresh, show, tree } from "./view.js";

const TYPING_PAUSE_MS = 120;

let typing = 0;

/** @param {string} path */
export function parentOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/**
 * Opens a folder and those above it.
 * @param {string} folder
 */
export function unfold(folder) {
  for (let path = folder; path; path = parentOf(path)) tree.open.set(path, tree.open.get(path) ?? 1);
}

/** @param {string} folder */
export async function reveal(folder) {
  unfold(folder);
  tree.find = "";
  await show({ name: "files" });
  rows().find(({ dataset }) => dataset.path === folder)?.focus();
}

async function openBestMatch() {
  const wanted = tree.find;
  clearTimeout(typing);
  await refresh();
  // The markup names the text that its rows were found for.
  if (panel.querySelector("#fileTree")?.getAttribute("data-found-for") === wanted) rows()[0]?.click();
}

function rows() {
  return /** @type {HTMLElement[]} */ ([...panel.querySelectorAll("#panelBody .row-main")]);
}

onClick("#fileTree [data-toggle]", ({ dataset: { path = "" } }) => {
  if (!tree.open.delete(path)) tree.open.set(path, 1);
  refresh();
});
onClick("#fileTree [data-reveal]", ({ dataset }) => reveal(dataset.path ?? ""));
onClick("#fileTree [data-more]", ({ dataset: { path = "" } }) => {
  tree.open.set(path, (tree.open.get(path) ?? 1) + 1);
  refresh();
});

panel.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.id !== "fileFind") return;
  tree.find = target.value;
  clearTimeout(typing);
  typing = setTimeout(refresh, TYPING_PAUSE_MS);
});

panel.addEventListener("keydown", (event) => {
  const [all, row] = [rows(), /** @type {HTMLElement} */ (event.target)];
  const at = all.indexOf(row);
  if ((at < 0 && row.id !== "fileFind") || isImeKey(event) || event.altKey || event.ctrlKey || event.metaKey) return;
  const parent = () => all.find(({ dataset }) => dataset.path === parentOf(row.dataset.path ?? ""));
  /** @type {Record<string, (() => unknown) | false>} */
  const keys = {
    ArrowDown: () => all[at + 1]?.focus(),
    ArrowUp: at >= 0 && (() => (all[at - 1] ?? find("#panelBody").querySelector("input"))?.focus()),
    ArrowRight: row.ariaExpanded === "false" && (() => row.click()),
    ArrowLeft: at >= 0 && (() => (row.ariaExpanded === "true" ? row.click() : parent()?.focus())),
    Enter: at < 0 && Boolean(tree.find) && openBestMatch,
  };
  const action = keys[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
