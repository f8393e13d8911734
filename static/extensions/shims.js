// The globals and classes of the Python WebUI's page that its extensions reach for, each doing what it did there.
import { fetchMarkup } from "../js/api.js";
import { setAppearance } from "../js/appearance.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, isImeKey } from "../js/dom.js";
import { closeDrawer, isNarrow, setDrawer, showInSidebar } from "../js/frame.js";
import { connect } from "../js/live.js";
import { ensureChat, openChat } from "../js/navigation.js";
import { parse } from "../js/patch.js";
import { leaveScreen, openSettings } from "../js/screen.js";
import { messages, reveal, scrollToEnd } from "../js/scroll.js";
import { showSpaces } from "../js/spaces.js";
import { follow, state } from "../js/state.js";
import { list } from "../js/views.js";
import { t } from "../js/words.js";
import { openSession } from "./sessions.js";
import { running } from "./turns.js";

const APP_PATH = /^\/(api|extensions|static)\//;
const LIST_PAUSE_MS = 500;

const sidebar = find("#sidebar");
/** An extension's own dialog leaves Escape alone while this is displayed. */
const dialogMark = document.body.appendChild(Object.assign(document.createElement("div"), { id: "appDialogOverlay", style: "display: none" }));
const plainFetch = window.fetch.bind(window);
/** Null until an extension has asked. @type {Hermes.Session[] | null} */
let allSessions = null;
let listTimer = 0;

/**
 * Adds the CSRF token to writes, and the prefix under which a proxy has mounted the app.
 * @type {typeof fetch}
 */
async function appFetch(input, options) {
  const wanted = input instanceof Request ? input : new URL(String(input), document.baseURI);
  const url = new URL(wanted instanceof Request ? wanted.url : wanted);
  if (url.origin !== location.origin) return plainFetch(input, options);
  const target = wanted instanceof URL && APP_PATH.test(url.pathname) && !url.href.startsWith(document.baseURI) ? `.${url.pathname}${url.search}` : input;
  const headers = new Headers(options?.headers ?? (input instanceof Request ? input.headers : undefined));
  const method = options?.method ?? (input instanceof Request ? input.method : "GET");
  if (/^(GET|HEAD)$/i.test(method)) return plainFetch(target, options);
  if (!headers.has("X-Hermes-CSRF-Token")) headers.set("X-Hermes-CSRF-Token", window.__HERMES_CONFIG__.csrfToken);
  return plainFetch(target, { ...options, headers });
}

/** @type {Window["api"]} */
async function api(path, options = {}) {
  const headers = options.headers ?? (typeof options.body === "string" ? { "Content-Type": "application/json" } : {});
  const response = await appFetch(path.replace(/^\/+/, ""), { ...options, headers });
  const answer = await (response.headers.get("content-type")?.includes("json") ? response.json() : response.text());
  if (!response.ok) throw Object.assign(new Error(answer?.error ?? String(response.status)), { status: response.status });
  return answer;
}

/** @type {Window["switchPanel"]} */
async function switchPanel(name, { fromRailClick = false } = {}) {
  if (name === "settings" || name === "profiles") await openSettings(name === "profiles" ? name : "");
  else if (name === "workspaces") await showSpaces(false);
  else if (name !== "chat") return false;
  else if (fromRailClick || (!isNarrow.matches && sidebar.matches(".shows-spaces"))) showInSidebar(false, false);
  else leaveScreen();
  return true;
}

/** @type {Window["showConfirmDialog"]} */
function showConfirmDialog({ title = t("extensions-confirm-title"), message = "", confirmLabel = t("extensions-confirm"), ...rest } = {}) {
  dialogMark.style.display = "flex";
  return confirmDialog({ title, message, confirmLabel, ...rest }).finally(() => (dialogMark.style.display = "none"));
}

/** @param {Partial<Appearance>} wanted */
function pick(wanted) {
  const isNew = Object.entries(wanted).some(([name, value]) => window.hermesLook.chosen[/** @type {keyof Appearance} */ (name)] !== value);
  if (isNew) setAppearance(wanted);
}

async function jumpToSessionStart() {
  for (let older; (older = document.getElementById("loadOlderIndicator")); ) {
    const rows = parse(await fetchMarkup(older.getAttribute("hx-get") ?? ""));
    if (!older.isConnected) return;
    older.replaceWith(...rows);
  }
  htmx.process(messages);
  reveal(messages.firstElementChild ?? messages);
  messages.scrollTop = 0;
}

/** @param {string | null} id */
async function open(id) {
  openChat(id);
  if (state.lastTurn === undefined) await new Promise((resolve) => addEventListener("hermes:transcript", resolve, { once: true }));
}

async function loadAllSessions() {
  allSessions = (await api("api/sessions").catch(() => null))?.sessions ?? allSessions;
}

/** @type {Partial<Hermes.Globals>} */
const functions = {
  api,
  switchPanel,
  jumpToSessionStart,
  showToast: (text, duration, tone) => toast(String(text ?? ""), { duration: duration || undefined, tone }),
  showConfirmDialog,
  newSession: () => open(null).then(ensureChat).then(() => {}),
  loadSession: open,
  renderSessionList: async () => connect(),
  send: () => /** @type {HTMLFormElement} */ (find("#composerWrap")).requestSubmit(),
  scrollToBottom: scrollToEnd,
  closeMobileSidebar: closeDrawer,
  toggleMobileSidebar: () => setDrawer(isNarrow.matches && !sidebar.matches(".mobile-open")),
  _pickSkin: (skin) => pick({ skin: String(skin).toLowerCase() }),
  _pickTheme: (theme) => pick({ theme }),
  _applyTheme: (theme) => pick({ theme }),
  _pickFontSize: (fontSize) => pick({ fontSize }),
  _normalizeAppearance: (theme, skin) => ({ theme: theme === "light" || theme === "dark" ? theme : "system", skin: skin || "default" }),
  _activeSkinScheme: () => window.hermesLook.addedSkins.get(window.hermesLook.chosen.skin)?.scheme ?? "",
  _isImeEnter: isImeKey,
  _isDesktopWidth: () => !isNarrow.matches,
};
Object.assign(window, functions, { fetch: appFetch });

/**
 * Gives an object values that are read afresh each time. A script can take a global's name for its own use, but cannot change `S` for the others.
 * @param {object} holder
 * @param {Record<string, () => unknown>} readers
 */
function withLiveValues(holder, readers) {
  for (const [name, get] of Object.entries(readers)) {
    const set = (/** @type {unknown} */ value) => holder === window && Object.defineProperty(holder, name, { value, writable: true });
    Object.defineProperty(holder, name, { get, set, configurable: true, enumerable: true });
  }
  return holder;
}

const S = withLiveValues({}, {
  busy: () => Boolean(state.turn),
  activeStreamId: () => state.turn,
  activeProfile: () => state.profile,
  session: openSession,
  messages: () => openSession()?.messages ?? [],
});
withLiveValues(window, {
  S: () => S,
  INFLIGHT: () => Object.fromEntries([...running].map(([streamId, chat]) => [chat, { streamId }])),
  _sendKey: () => state.sendKey,
  _botName: () => state.botName,
  _allSessions() {
    if (!allSessions) loadAllSessions();
    return (allSessions ??= []);
  },
});

list.addEventListener("drawn", () => {
  clearTimeout(listTimer);
  if (allSessions) listTimer = setTimeout(loadAllSessions, LIST_PAUSE_MS);
});

const dropdown = find("#cmdDropdown");
new MutationObserver(() => dropdown.classList.toggle("open", Boolean(dropdown.querySelector(":scope > :not([hidden])"))))
  .observe(dropdown, { subtree: true, attributeFilter: ["hidden"] });
// The class alone opens and closes the drawer there.
new MutationObserver(() => setDrawer(isNarrow.matches && sidebar.matches(".mobile-open"))).observe(sidebar, { attributeFilter: ["class"] });

follow(() => {
  find("#btnSend").dataset.action = state.turn ? "stop" : "send";
});
