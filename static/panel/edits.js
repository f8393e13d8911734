// Unsaved edits, kept in the browser under each file's absolute path.
import { keysStarting, recall, remember } from "../js/storage.js";

const PREFIX = "hermes-edit:";

/** @typedef {{text: string, version: string}} Edit its version is the one that it started from */

/**
 * @param {string} file
 * @returns {Edit | null}
 */
export function loadEdit(file) {
  return JSON.parse(recall(PREFIX + file) ?? "null");
}

/**
 * @param {string} file
 * @param {Edit | null} edit
 */
export function saveEdit(file, edit) {
  remember(PREFIX + file, edit && JSON.stringify(edit));
}

/**
 * Follows a file or folder that was moved or deleted.
 * @param {string} from
 * @param {string | null} to
 */
export function moveEdits(from, to) {
  for (const key of keysStarting(PREFIX + from)) {
    const rest = key.slice((PREFIX + from).length);
    if (rest && !rest.startsWith("/")) continue;
    if (to) remember(PREFIX + to + rest, recall(key));
    remember(key, null);
  }
}
