// What the panel shows, and keeping that in step with the disk.
import { fetchJson } from "../js/api.js";
import { find, onClick } from "../js/dom.js";
import { WINDOW_ID } from "../js/live.js";
import { ensureChat } from "../js/navigation.js";
import { parse, replace } from "../js/patch.js";
import { follow, state } from "../js/state.js";
import { recallHere, rememberHere } from "../js/storage.js";
import { t } from "../js/words.js";
import { closePanel, isOverlay, panel } from "../js/workspace.js";

/** Even a watched view is asked for again, since git's status also depends on folders that are not on screen. */
const WATCHED_POLL_MS = 5000;
const POLL_MS = 1500;
const MAX_TRAIL = 20;
const MAX_PLACES = 20;
const SAVED = "hermes-panel-view";

/** @typedef {{name: string, path?: string, mode?: string, id?: string, side?: string, pages?: string}} View */

/** @typedef {{workspace: string | null, view: View, open: [string, number][]}} Place */

/**
 * Where the panel was in each of the last chats, the latest last.
 * @type {Map<string | null, Place>}
 */
const places = new Map(JSON.parse(recallHere(SAVED) ?? "[]"));
const notice = find("#panelNotice");

/** Fires "show" when another view is chosen, and "draw" when the markup has changed. */
export const views = new EventTarget();
/** @type {View} */
export let view = places.get(state.chat)?.view ?? { name: "files" };
/** The open folders, each with how many pages of it show. */
export const tree = { open: new Map(places.get(state.chat)?.open), find: "" };

/** @type {{view: View, scroll: number, focus: string}[]} */
let trail = [];
let [seen, scroll, focus, timer] = ["", 0, "", 0];
let workspace = places.get(state.chat)?.workspace ?? state.workspace;
/** @type {AbortController | null} */
let request = null;
let isWantedAgain = false;
/** The last complaint that the view could not be had, which the next answer takes back. */
let staleness = "";

/**
 * @param {View} next
 * @param {boolean} [isStep] whether Back returns to the present view
 */
export function show(next, isStep = true) {
  if (isStep && view.name !== "terminal" && JSON.stringify(next) !== JSON.stringify(view)) {
    trail = [...trail.slice(-MAX_TRAIL), { view, scroll: scroller()?.scrollTop ?? 0, focus: focusedRow()?.id ?? "" }];
  }
  view = next;
  [seen, scroll, focus, notice.hidden] = ["", 0, "", true];
  views.dispatchEvent(new Event("show"));
  return refresh();
}

export function back() {
  const last = trail.pop();
  show(last?.view ?? { name: tab() }, false);
  [scroll, focus] = [last?.scroll ?? 0, last?.focus ?? ""];
}

/** Asks for the view now, in place of any request that is on its way. */
export async function refresh() {
  clearTimeout(timer);
  request?.abort();
  showTab();
  places.delete(state.chat);
  if (state.chat) places.set(state.chat, { workspace, view, open: [...tree.open] });
  rememberHere(SAVED, JSON.stringify([...places].slice(-MAX_PLACES)));
  const own = (request = panel.hidden || document.hidden || view.name === "terminal" ? null : new AbortController());
  if (!own) return;
  const [started, asked] = [performance.now(), { ...view, open: Object.fromEntries(tree.open), find: tree.find }];
  isWantedAgain = false;
  const chat = await ensureChat();
  const answer = await fetchJson(`ui/chats/${chat}/panel`, { view: asked, window: WINDOW_ID, seen }, own.signal).catch((error) => ({ error }));
  if (own.signal.aborted) return;
  if (answer.error) complain((staleness = t("panel-stale", { cause: answer.error.message })));
  else if (find("span", notice).textContent === staleness) notice.hidden = true;
  if (answer.html) draw(answer.html, answer.fingerprint);
  // A view that is slow to make is asked for less often.
  const pause = 3 * (performance.now() - started);
  timer = setTimeout(() => {
    request = null;
    timer = setTimeout(refresh, isWantedAgain ? 0 : answer.isWatched && !state.turn ? WATCHED_POLL_MS : POLL_MS);
  }, Math.min(pause, 4 * WATCHED_POLL_MS));
}

/**
 * Does something that the user asked for, and shows its result or its failure.
 * @param {() => Promise<unknown> | unknown} action
 */
export async function attempt(action) {
  notice.hidden = true;
  try {
    await action();
  } catch (error) {
    complain(/** @type {Error} */ (error).message);
  }
  await refresh();
}

/** Posts to the JSON API about the chat that is open now, even once another is. */
export function apiOfThisChat() {
  const { chat } = state;
  return (/** @type {string} */ route, /** @type {object} */ body = {}) => fetchJson(`api/${route}`, { session_id: chat, ...body });
}

/**
 * @param {string} route
 * @param {object} [body]
 */
export function api(route, body) {
  return apiOfThisChat()(route, body);
}

/** @param {string} message */
export function complain(message) {
  find("span", notice).textContent = message;
  notice.hidden = false;
}

function tab() {
  return { files: "files", file: "files", terminal: "terminal" }[view.name] ?? "git";
}

function showTab() {
  panel.dataset.shows = tab();
  for (const button of panel.querySelectorAll(".panel-tabs [data-tab]")) button.ariaCurrent = button.getAttribute("data-tab") === tab() ? "true" : null;
}

function focusedRow() {
  return document.activeElement?.closest("#panelBody .row");
}

function scroller() {
  return panel.querySelector("#panelBody > .panel-scroll");
}

/**
 * @param {string} html
 * @param {string} fingerprint
 */
function draw(html, fingerprint) {
  const [shown, next] = [find("#panelBody"), parse(html)[0]];
  const hadFocus = shown.contains(document.activeElement);
  const rowNumber = seen ? [...shown.querySelectorAll(".row")].indexOf(focusedRow() ?? shown) : -1;
  if (seen) replace(shown, next);
  else {
    shown.replaceWith(next);
    scroller()?.scrollTo(0, scroll);
  }
  if (hadFocus && !panel.contains(document.activeElement)) {
    const rows = [...panel.querySelectorAll("#panelBody .row")];
    const place = document.getElementById(focus) ?? rows[Math.min(rowNumber, rows.length - 1)] ?? find("#panelBody");
    place.querySelector("button")?.focus({ preventScroll: true });
  }
  seen = fingerprint;
  views.dispatchEvent(new Event("draw"));
}

onClick("#workspacePanel [data-view]", ({ dataset: { view: name = "", path, mode, id, side, pages, ...rest } }) => {
  const isSameList = name === "log" && "replace" in rest;
  const place = scroller()?.scrollTop ?? 0;
  show({ name, path, mode, id, side, pages }, !("replace" in rest));
  if (isSameList) scroll = place;
});
onClick("#workspacePanel [data-back]", back);
onClick("#workspacePanel [data-tab]", ({ dataset }) => {
  trail = [];
  show({ name: dataset.tab ?? "" }, false);
});
find("button", notice).addEventListener("click", () => (notice.hidden = true));

panel.addEventListener("keydown", ({ key, target }) => {
  const isTyping = target instanceof HTMLElement && target.matches("input, textarea, .menu *");
  if (key === "Escape" && isOverlay.matches && !isTyping) closePanel();
});
panel.addEventListener("hermes:toggle", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("hermes:disk", () => (request ? (isWantedAgain = true) : refresh()));

follow((previous) => {
  // A new chat gets its id when the panel first needs one, and is still the same chat.
  const isOtherChat = Boolean(previous) && previous?.chat !== state.chat && (previous?.chat !== null || places.has(state.chat));
  const place = isOtherChat ? places.get(state.chat) : undefined;
  if (place) workspace = place.workspace;
  const hasMoved = Boolean(state.workspace && workspace && state.workspace !== workspace);
  workspace = state.workspace ?? workspace;
  if (!isOtherChat && !hasMoved) return void (previous && (previous.turn !== state.turn || previous.chat !== state.chat) && refresh());
  // What they ask about is no longer on screen.
  for (const dialog of document.querySelectorAll("#confirmDialog, #askDialog")) /** @type {HTMLDialogElement} */ (dialog).close();
  find("#fileMenu").hidePopover();
  if (place || hasMoved) Object.assign(tree, { open: new Map(place?.open), find: "" });
  [trail, view, seen] = [[], place?.view ?? { name: tab() }, ""];
  request?.abort();
  find("#panelBody").replaceChildren();
  // After the change of chat is complete, since a new one is created in turn.
  queueMicrotask(() => show(view, false));
});
