// What the panel shows, and keeping that in step with the disk.
import { find, onClick } from "../js/dom.js";
import { WINDOW_ID } from "../js/live.js";
import { ensureChat } from "../js/navigation.js";
import { parse, replace } from "../js/patch.js";
import { fetchJson } from "../js/requests.js";
import { follow, state } from "../js/state.js";
import { recallHere, rememberHere } from "../js/storage.js";
import { closePanel, isOverlay, panel } from "../js/workspace.js";

/** Even a watched view is asked for again, since git's status also depends on folders that are not on screen. */
const WATCHED_POLL_MS = 5000;
const POLL_MS = 1500;
const MAX_TRAIL = 20;
const SAVED = "hermes-panel-view";
const STALE = "The panel may be out of date.";

/** @typedef {{name: string, path?: string, mode?: string, id?: string, side?: string, pages?: string}} View */

/** @type {{chat?: string, workspace?: string | null, view?: View, open?: [string, number][]}} */
const saved = JSON.parse(recallHere(SAVED) ?? "{}");
const notice = find("#panelNotice");

/** Fires "show" when another view is chosen, and "draw" when the markup has changed. */
export const views = new EventTarget();
/** @type {View} */
export let view = saved.view ?? { name: "files" };
/** The open folders, each with how many pages of it show. */
export const tree = { open: new Map(saved.open), find: "" };

/** @type {{view: View, scroll: number}[]} */
let trail = [];
let [seen, scroll, timer] = ["", 0, 0];
/** @type {AbortController | null} */
let request = null;
let isWantedAgain = false;

/**
 * @param {View} next
 * @param {boolean} [isStep] whether Back returns to the present view
 */
export function show(next, isStep = true) {
  if (isStep && view.name !== "terminal" && JSON.stringify(next) !== JSON.stringify(view)) {
    trail = [...trail.slice(-MAX_TRAIL), { view, scroll: scroller()?.scrollTop ?? 0 }];
  }
  view = next;
  [seen, scroll, notice.hidden] = ["", 0, true];
  views.dispatchEvent(new Event("show"));
  return refresh();
}

export function back() {
  const last = trail.pop();
  show(last?.view ?? { name: tab() }, false);
  scroll = last?.scroll ?? 0;
}

/** Asks for the view now, in place of any request that is on its way. */
export async function refresh() {
  clearTimeout(timer);
  request?.abort();
  showTab();
  rememberHere(SAVED, JSON.stringify({ chat: saved.chat, workspace: saved.workspace, view, open: [...tree.open] }));
  const own = (request = panel.hidden || document.hidden || view.name === "terminal" ? null : new AbortController());
  if (!own) return;
  const [started, asked] = [performance.now(), { ...view, open: Object.fromEntries(tree.open), find: tree.find }];
  isWantedAgain = false;
  const chat = await ensureChat();
  const answer = await fetchJson(`ui/chats/${chat}/panel`, { view: asked, window: WINDOW_ID, seen }, own.signal).catch((error) => ({ error }));
  if (own.signal.aborted) return;
  if (answer.error) complain(`${STALE} ${answer.error.message}`);
  else if (notice.textContent?.startsWith(STALE)) notice.hidden = true;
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

/**
 * Posts to the JSON API, about the open chat.
 * @param {string} route
 * @param {object} [body]
 */
export function api(route, body) {
  return fetchJson(`api/${route}`, { session_id: state.chat, ...body });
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
  if (seen) replace(shown, next);
  else {
    shown.replaceWith(next);
    scroller()?.scrollTo(0, scroll);
  }
  if (hadFocus && !panel.contains(document.activeElement)) find("#panelBody").querySelector("button")?.focus({ preventScroll: true });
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
  const hasMoved = Boolean(state.workspace && saved.workspace && state.workspace !== saved.workspace);
  const isOtherChat = (state.chat ?? undefined) !== saved.chat;
  // A new chat gets its id when the panel first needs one, and is still the same chat.
  const isNamed = isOtherChat && !saved.chat;
  [saved.chat, saved.workspace] = [state.chat ?? undefined, state.workspace ?? saved.workspace];
  if (hasMoved) Object.assign(tree, { open: new Map(), find: "" });
  if (hasMoved || (isOtherChat && !isNamed)) {
    trail = [];
    find("#panelBody").replaceChildren();
    view = { name: tab() };
    seen = "";
    // After the change of chat is complete, since a new one is created in turn.
    queueMicrotask(() => show(view, false));
  } else if (previous && previous.turn !== state.turn) refresh();
});
