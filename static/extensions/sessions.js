// The open chat in the API's shape, and the handlers that hear of it or keep it shut.
import { fetchJson } from "../js/api.js";
import { opening } from "../js/navigation.js";
import { follow, state } from "../js/state.js";
import { contained } from "./faults.js";

const MESSAGES = 30;

/** @type {Set<Hermes.OpenHandler>} */
const handlers = new Set();
/** @type {Hermes.Session | null} */
let loaded = null;
/** Its handlers have not been told yet. */
let isNewlyOpen = false;
let request = new AbortController();

/** @param {Hermes.OpenHandler} handler */
export function registerOpenHandler(handler) {
  return typeof handler === "function" && Boolean(handlers.add(handler));
}

/** @returns {Hermes.Session | null} */
export function openSession() {
  if (!state.chat) return null;
  const { chat: session_id, title, workspace, turn: active_stream_id, profile } = state;
  return { messages: [], ...loaded, session_id, title, workspace, active_stream_id, profile };
}

/** @param {string} id */
async function load(id) {
  const { signal } = (request = new AbortController());
  const answer = await fetchJson(`api/session?session_id=${id}&msg_limit=${MESSAGES}`, undefined, signal).catch(() => null);
  if (signal.aborted) return;
  loaded = answer?.session ?? loaded;
  if (isNewlyOpen) for (const handler of handlers) contained(handler.name, () => handler(id, openSession(), { loaded: true }));
  isNewlyOpen = false;
}

opening.addEventListener("open", (event) => {
  const { detail: id } = /** @type {CustomEvent<string>} */ (event);
  const answers = [...handlers].map((handler) => contained(handler.name, () => handler(id, null, { preload: true })));
  if (answers.some((answer) => answer?.cancel === true)) event.preventDefault();
});

/** @param {import("../js/state.js").PageState | null} previous */
function followChat(previous) {
  if (previous?.chat !== state.chat) [loaded, isNewlyOpen] = [null, true];
  const hasNews = previous?.lastTurn === undefined || previous.turn !== state.turn || previous.isEmpty !== state.isEmpty || state.newTurn;
  if (previous?.chat === state.chat && !hasNews) return;
  request.abort();
  if (state.chat && state.lastTurn !== undefined) load(state.chat);
}

addEventListener("DOMContentLoaded", () => follow(followChat));
