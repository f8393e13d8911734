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
 */
export function openPath(path, isFolder) {
  if (isFolder) reveal(path);
  else show({ name: "file", path });
}

/** @param {string} id */
export function openTurn(id) {
  show({ name: "turn", id });
}

refresh();
