// What the panel's scripts share.
import { fetchJson } from "../../js/api.js";
import { openPanel, screen } from "../../js/screen.js";

/** The panel, if it is showing. */
export function panel() {
  return screen === "kanban" ? document.getElementById("kanbanPanel") : null;
}

/**
 * Changes something on the board that is showing, even if the agent has made another its current one.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export function write(method, path, body = {}) {
  return fetchJson(`api/kanban/${path}?board=${panel()?.dataset.board}`, body, undefined, method);
}

/** @param {Record<string, string>} [place] on the board that is showing, unless it names another */
export function go(place) {
  return openPanel(`manage/kanban?${new URLSearchParams({ board: panel()?.dataset.board ?? "", ...place })}`);
}

/**
 * Changes the address without a step in the browser's history.
 * @param {string} name
 * @param {string} value empty removes it
 */
export function setInAddress(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
