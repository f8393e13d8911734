// The page's address: a chat, Settings or a panel, and whether it is in safe mode.
import { find } from "./dom.js";

// The base is relative so that a proxy can mount us anywhere. Pin it before the address changes.
/** @type {HTMLBaseElement} */ (find("base")).href = document.baseURI;

const SAFE_QUERY = "safeMode" in document.documentElement.dataset ? "?safe=1" : "";
const IS_ANDROID_APP = navigator.userAgent.includes("Hermes-Android");
if (IS_ANDROID_APP) import("../clients/android.js");

/** @param {string | null} chat */
export function chatUrl(chat) {
  if (!chat) return document.baseURI;
  // That app follows only a chat at `/<id>`. No route's name has a digit.
  return new URL(IS_ANDROID_APP && /\d/.test(chat) ? chat : `session/${chat}`, document.baseURI).href;
}

/** @param {string} url */
export function chatIn(url) {
  return /^(?:session\/)?([\w-]+)(?:$|[?#])/.exec(url.slice(document.baseURI.length))?.[1] ?? null;
}

/** `settings`, a panel's name, or empty. */
export function screenInAddress() {
  const [, settings, panel] = /^(?:(settings)|manage\/(\w+))(?:$|[?#])/.exec(location.href.slice(document.baseURI.length)) ?? [];
  return settings ?? panel ?? "";
}

/** @param {string} address a new step in the browser's history */
export function pushAddress(address) {
  const url = new URL(address, document.baseURI);
  if (SAFE_QUERY) url.searchParams.set("safe", "1");
  history.pushState(null, "", url);
}

/**
 * Gives the open chat's step another address. If a screen lies over it, the step only remembers the chat, for a reload.
 * @param {string | null} chat
 */
export function replaceAddress(chat) {
  if (screenInAddress()) history.replaceState({ chat }, "", location.href);
  else history.replaceState(null, "", chatUrl(chat) + SAFE_QUERY);
}

/** @param {string} place the id of what a reload of Settings comes back to */
export function markPlace(place) {
  history.replaceState(history.state, "", `settings${SAFE_QUERY}#${place}`);
}
