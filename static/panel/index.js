// The workspace panel. Each module is one behaviour, and sets itself up when imported.
import "./drag.js";
import "./editor.js";
import "./file-actions.js";
import "./git.js";
import "./previews.js";
import "./width.js";
import { reveal } from "./tree.js";
import { refresh, show } from "./view.js";

export { openTerminal } from "./terminal.js";

/**
 * @param {string} path
 * @param {boolean} isFolder
 * @param {string} [line]
 */
export async function openPath(path, isFolder, line) {
  if (isFolder) return reveal(path);
  await show({ name: "file", path, mode: line ? "source" : undefined });
  const wanted = document.querySelector(`.source .line:nth-child(${Number(line) || 0})`);
  wanted?.classList.add("wanted");
  wanted?.scrollIntoView({ block: "center" });
}

/** @param {string} id */
export function openTurn(id) {
  show({ name: "turn", id });
}

refresh();
