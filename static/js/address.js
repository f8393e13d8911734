// The page's address: a chat or Settings, and whether it is in safe mode.
import { find } from "./dom.js";

// The base is relative so that a proxy can mount us anywhere. Pin it before the address changes.
/** @type {HTMLBaseElement} */ (find("base")).href = document.baseURI;

const SAFE_QUERY = "safeMode" in document.documentElement.dataset ? "?safe=1" : "";

/** @param {string | null} chat */
export function chatUrl(chat) {
  return new URL(chat ? `session/${chat}` : "./", document.baseURI).href;
}

/** @param {string} url */
export function chatIn(url) {
  return /^session\/([\w-]+)/.exec(url.slice(document.baseURI.length))?.[1] ?? null;
}

export function isAtSettings() {
  return location.pathname === new URL("settings", document.baseURI).pathname;
}

/** @param {string} url a new step in the browser's history */
export function pushAddress(url) {
  history.pushState(null, "", url + SAFE_QUERY);
}

/**
 * Gives the open chat's step another address. If Settings lies over it, the step only remembers the chat, for a reload.
 * @param {string | null} chat
 */
export function replaceAddress(chat) {
  if (isAtSettings()) history.replaceState({ chat }, "", location.href);
  else history.replaceState(null, "", chatUrl(chat) + SAFE_QUERY);
}

/** @param {string} place the id of what a reload of Settings comes back to */
export function markPlace(place) {
  history.replaceState(history.state, "", `settings${SAFE_QUERY}#${place}`);
}
