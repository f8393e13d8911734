// This browser's push subscription: making it, ending it, and keeping the server's copy current.
import { fetchJson } from "../js/api.js";
import { browserId } from "../js/live.js";
import { follow, state } from "../js/state.js";
import { recall, remember } from "../js/storage.js";
import { choices } from "./choices.js";

/** There while push is on. It holds a mark of what the server was last told. */
const KEY = "hermes-push";

/** @returns {"insecure" | "webview" | "ios" | "unsupported" | "denied" | null} why push cannot work here */
export function obstacle() {
  const { userAgent, maxTouchPoints } = navigator;
  // The Tauri app and the iOS wrapper each add a name to the page.
  const isWrapped = "__TAURI_INTERNALS__" in window || ("hermes" in window && !("PushManager" in window));
  if (isWrapped || /Hermes-Android|; wv\)/.test(userAgent)) return "webview";
  if (!isSecureContext) return "insecure";
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  if (!navigator.serviceWorker || !("PushManager" in window) || !("Notification" in window)) return isIos ? "ios" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

export function isOn() {
  return recall(KEY) !== null && !obstacle() && Notification.permission === "granted";
}

/** Only for when the server no longer has the subscription. */
export async function forget() {
  remember(KEY, null);
  const registration = await navigator.serviceWorker?.getRegistration(document.baseURI);
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

export async function subscribe() {
  const { public_key: key } = await fetchJson("api/push");
  await navigator.serviceWorker.register("sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const known = await pushManager.getSubscription();
  // A server that has lost its data has a new key.
  if (known && String(new Uint8Array(known.options.applicationServerKey ?? new ArrayBuffer(0))) !== String(applicationServerKey)) await known.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await fetchJson("api/push/subscribe", { id: browserId(), subscription, choices: choices(), app_url: document.baseURI });
  remember(KEY, mark(subscription));
}

/**
 * Changes with the login, the language and the subscription.
 * @param {PushSubscription | null} subscription
 */
function mark(subscription) {
  return [window.__HERMES_CONFIG__.csrfToken.slice(0, 8), document.documentElement.lang, subscription?.endpoint.slice(-16)].join(" ");
}

async function keepUp() {
  if (!isOn()) return;
  if ((await fetchJson(`api/push/device?id=${browserId()}`)).removed) return forget();
  const { pushManager } = await navigator.serviceWorker.ready;
  if (mark(await pushManager.getSubscription()) !== recall(KEY)) await subscribe();
}

/** A push cannot take a notification back, so the page does once it shows the same. */
async function closeOutdated() {
  if (document.hidden || !isOn()) return;
  for (const shown of await (await navigator.serviceWorker.ready).getNotifications()) {
    if (shown.tag === `hermes-${state.chat}` || (shown.data?.pushed?.isRequest && !state.needsYou)) shown.close();
  }
}

/** A failure is tried again at the next load, and Settings shows push as off meanwhile. */
export const keptUp = keepUp().catch(() => {});

follow((previous) => (previous?.chat !== state.chat || (previous.needsYou && !state.needsYou)) && closeOutdated());
document.addEventListener("visibilitychange", closeOutdated);
