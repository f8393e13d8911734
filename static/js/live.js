// Keeps the page current over one stream, or by polling when the browser has no connection to spare.
import { replaceAddress } from "./address.js";
import { goToLogin } from "./api.js";
import { toast } from "./dialogs.js";
import { find } from "./dom.js";
import { moveDraft } from "./drafts.js";
import { applyUpdate } from "./patch.js";
import { screen, screens } from "./screen.js";
import { INPUTS, heed } from "./phone.js";
import { setState, state } from "./state.js";
import { randomId, recall, remember } from "./storage.js";
import { forgetUnstarted } from "./unstarted.js";
import { list, shownView } from "./views.js";
import { t } from "./words.js";

const POLL_MS = 400;
const HIDDEN_POLL_MS = 5000;
/** The Mac app takes 3 s without new text for the end of a reply. */
const HIDDEN_REPLY_POLL_MS = 2000;
const MAX_RETRY_MS = 3000;
/** The server sends something every 15 s. */
const SILENCE_MS = 25000;
/** What arrives after this long without input stays unread. */
const IDLE_MS = 120000;

/** Names this window to the server, which tells it of changes in the folders that it shows. */
export const WINDOW_ID = randomId();

const connectionNotice = find("#connectionNotice");
let cursor = document.body.dataset.cursor ?? "";
let listPages = 1;
let failures = 0;
let timer = 0;
let isUnseen = false;
let isIdle = false;
let idleTimer = 0;
/** @type {EventSource | null} */
let source = null;

export function connect() {
  disconnect();
  document.cookie = `hermes_utc_offset=${-new Date().getTimezoneOffset()}; Path=/; Max-Age=31536000; SameSite=Lax`;
  const query = new URLSearchParams({ cursor, pages: String(listPages), view: shownView(), window: WINDOW_ID });
  if (state.chat) query.set("chat", state.chat);
  if ((isUnseen = isIdle || Boolean(screen))) query.set("unseen", "true");
  // A hidden tab asks for one update at a time, which leaves the streams to the visible ones.
  if (!document.hidden) query.set("browser", browserId());
  source = new EventSource(`ui/live?${query}`);
  source.addEventListener("message", (event) => receive(JSON.parse(event.data)));
  source.addEventListener("poll", () => connectAfter(document.hidden ? (state.turn ? HIDDEN_REPLY_POLL_MS : HIDDEN_POLL_MS) : POLL_MS));
  source.addEventListener("disk", () => dispatchEvent(new Event("hermes:disk")));
  source.addEventListener("gone", leaveDeletedChat);
  source.addEventListener("error", reconnect);
  expectNews();
}

/**
 * @param {string | null} chat
 * @param {string} title shown until the server names it
 */
export function watchChat(chat, title) {
  cursor = "";
  setState({ ...state, chat, title, turn: null, lastTurn: undefined, workspace: null, draft: null, isReadOnly: false });
  connect();
}

export function showOlderChats() {
  listPages += 1;
  connect();
}

/** @param {import("./patch.js").Update & {notices?: object[]}} update */
function receive(update) {
  if (update.version !== document.body.dataset.version) return location.reload();
  failures = 0;
  showOffline(false);
  expectNews();
  cursor = update.cursor;
  if (update.state && !update.state.isEmpty) forgetUnstarted(update.state.chat);
  applyUpdate(update);
  if (update.notices) heed(update.notices);
  if (update.parts.some((part) => part.includes('id="sessionList"'))) list.dispatchEvent(new Event("drawn"));
  if (update.isReset) dispatchEvent(new Event("hermes:transcript"));
}

async function reconnect() {
  failures += 1;
  connectAfter(Math.min(250 * 2 ** (failures - 1), MAX_RETRY_MS));
  // One failure is often just a tab waking up, and not worth a notice.
  if (failures > 1) showOffline(true);
  // An EventSource does not say why it failed, and an ended login would be retried for ever.
  const login = await fetch("api/auth/status", { signal: AbortSignal.timeout(MAX_RETRY_MS) })
    .then((response) => response.json())
    .catch(() => null);
  if (login?.auth_enabled && !login.logged_in) goToLogin();
}

function leaveDeletedChat() {
  toast(t("chat-was-deleted"));
  replaceAddress(null);
  forgetUnstarted(state.chat);
  moveDraft(state.chat, null);
  watchChat(null, "");
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  if (connectionNotice.hidden !== isOffline) return;
  connectionNotice.hidden = !isOffline;
  document.body.classList.toggle("offline", isOffline);
  if (!isOffline) dispatchEvent(new Event("hermes:reconnected"));
}

/** @param {boolean} isIdleNow */
function setIdle(isIdleNow) {
  isIdle = isIdleNow;
  clearTimeout(idleTimer);
  if (!isIdle) idleTimer = setTimeout(setIdle, IDLE_MS, true);
  if (source && isUnseen !== (isIdle || Boolean(screen))) connect();
}

function expectNews() {
  clearTimeout(timer);
  timer = setTimeout(reconnect, SILENCE_MS);
}

/** @param {number} delay */
function connectAfter(delay) {
  disconnect();
  timer = setTimeout(connect, delay);
}

function disconnect() {
  source?.close();
  clearTimeout(timer);
}

/** Shared by the windows that share a limit on connections. */
export function browserId() {
  const id = recall("hermes-browser") ?? randomId();
  remember("hermes-browser", id);
  return id;
}

list.addEventListener("change", () => {
  listPages = 1;
  connect();
});
screens.addEventListener("change", () => setIdle(false));
for (const name of INPUTS) addEventListener(name, () => setIdle(false), { passive: true });
setIdle(false);
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("pagehide", disconnect);
addEventListener("pageshow", (event) => event.persisted && connect());
