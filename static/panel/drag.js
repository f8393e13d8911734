// Dropping on the tree: files and folders from the computer are uploaded, and its own rows are moved.
import { t } from "../js/words.js";
import { panel } from "../js/workspace.js";
import { moveInto } from "./file-actions.js";
import { parentOf } from "./tree.js";
import { upload } from "./uploads.js";
import { attempt } from "./view.js";

const ROW = "application/x-hermes-path";
const MAX_FILES = 1000;

/** @typedef {{file: File, folder: string}} Dropped */

/**
 * @param {FileSystemEntry} entry
 * @param {string} folder
 * @param {Dropped[]} files
 */
async function gather(entry, folder, files) {
  if (files.length > MAX_FILES) return;
  if (entry.isFile) return void files.push({ folder, file: await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle)) });
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const next = () => new Promise((...settle) => reader.readEntries(...settle));
  for (let batch = await next(); batch.length; batch = await next()) {
    for (const child of batch) await gather(child, folder ? `${folder}/${entry.name}` : entry.name, files);
  }
}

/**
 * @param {DataTransfer} data
 * @param {string} folder
 */
async function take(data, folder) {
  const path = data.getData(ROW);
  if (path) return path !== folder && moveInto(path, folder);
  // The browser takes them away at the first wait.
  const items = [...data.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Dropped[]} */
  const files = [];
  for (const { entry, file } of items) {
    if (entry) await gather(entry, folder, files);
    else if (file) files.push({ file, folder });
  }
  if (files.length > MAX_FILES) throw new Error(t("file-too-many", { count: MAX_FILES }));
  return upload(files, folder);
}

panel.addEventListener("dragstart", ({ target, dataTransfer }) => {
  if (target instanceof HTMLElement && target.matches("#fileTree .row")) dataTransfer?.setData(ROW, target.dataset.path ?? "");
});

for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  panel.addEventListener(name, (event) => {
    const { dataTransfer: data, target } = event;
    const place = target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("#fileTree .row[data-path], #fileTree")) : null;
    if (!place || !data?.types.some((type) => type === ROW || type === "Files")) return;
    event.preventDefault();
    // Anywhere else, a dropped file becomes an attachment.
    event.stopPropagation();
    const { path = "" } = place.dataset;
    const folder = "isFolder" in place.dataset ? path : parentOf(path);
    for (const other of /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("#fileTree, #fileTree [data-is-folder]"))) {
      other.classList.toggle("drop-target", name === "dragover" && other.dataset.path === folder);
    }
    if (name === "drop") attempt(() => take(data, folder));
  });
}
