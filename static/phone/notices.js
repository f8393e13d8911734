// Alerts in an open page: telling the server that someone is looking, the sound, and notifications where there is no push.
import { fetchJson } from "../js/api.js";
import { openChat } from "../js/navigation.js";
import { INPUTS } from "../js/phone.js";
import { openPanel, screen } from "../js/screen.js";
import { state } from "../js/state.js";
import { recall, remember } from "../js/storage.js";
import { chime } from "./chime.js";
import { choices } from "./choices.js";
import { isOn } from "./push.js";

/** How recent a key or a move of the pointer proves that someone is there. A request that is missed expires, so it needs more. */
const PRESENT_MS = { request: 5000, news: 120_000 };
/** The server waits no longer. */
const LOOK_MS = 10_000;

/**
 * @typedef {{title: string, body: string, tag: string, url: string, isRequest?: boolean}} Wording
 * @typedef {object} Notice
 * @property {string} id
 * @property {number} number
 * @property {string | null} chat
 * @property {string} choice
 * @property {boolean} isDue nobody was looking
 * @property {boolean} sounds
 * @property {boolean} shows
 * @property {Wording} whole
 * @property {Wording} withoutText
 */

/**
 * @param {Notice[]} notices
 * @param {number} lastInput
 */
export async function heed(notices, lastInput) {
  for (const notice of notices) if (!notice.isDue) reportLook(notice, lastInput);
  const wanted = choices();
  for (const notice of notices.filter(({ choice }) => wanted[choice])) {
    if (notice.sounds) await chime(notice.whole.isRequest, () => claim("hermes-last-chime", notice));
    if (notice.shows && mayNotify() && !isOn() && !isLookedAt(notice, lastInput) && claim("hermes-last-notice", notice)) {
      await notify(wanted.hide_text ? notice.withoutText : notice.whole, () => (notice.chat ? openChat(notice.chat) : openPanel(notice.whole.url)));
    }
  }
}

export function mayNotify() {
  return window.Notification?.permission === "granted";
}

/**
 * The Android and Tauri apps pass these on to the system.
 * @param {Wording} wording
 * @param {() => unknown} [open]
 */
export async function notify({ title, body, tag, url }, open) {
  const icon = new URL("../icons/192.png", import.meta.url).href;
  const options = { body, tag, icon, renotify: true, data: { url: new URL(url, document.baseURI).href } };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => {
      window.focus();
      shown.close();
      open?.();
    };
  } catch {
    // A phone's browser shows them only through the service worker.
    await (await navigator.serviceWorker?.getRegistration(document.baseURI))?.showNotification(title, options);
  }
}

/**
 * @param {Notice} notice
 * @param {number} lastInput
 */
function isLookedAt({ chat, whole: { isRequest } }, lastInput) {
  // Every screen says that the agent needs the user.
  const isShown = isRequest || (screen ? screen === "inbox" : chat !== null && chat === state.chat);
  return isShown && !document.hidden && Date.now() - lastInput < PRESENT_MS[isRequest ? "request" : "news"];
}

/**
 * @param {Notice} notice
 * @param {number} lastInput
 */
function reportLook(notice, lastInput) {
  const waiting = new AbortController();
  const report = (/** @type {number} */ inputAt) => {
    if (!isLookedAt(notice, inputAt)) return;
    waiting.abort();
    fetchJson(`ui/alerts/${notice.id}/seen`, {}).catch(() => {});
  };
  for (const name of INPUTS) addEventListener(name, () => report(Date.now()), { passive: true, signal: waiting.signal });
  setTimeout(() => waiting.abort(), LOOK_MS);
  report(lastInput);
}

/**
 * Every window of this browser gets each notice, and the first to ask acts on it.
 * @param {string} key
 * @param {Notice} notice
 */
function claim(key, { number }) {
  if (Number(recall(key)) >= number) return false;
  remember(key, String(number));
  return true;
}
