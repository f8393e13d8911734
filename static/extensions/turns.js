// One start and one end for each turn that this page has seen, even if it has moved on to another chat since.
import { fetchJson } from "../js/api.js";
import { follow, state } from "../js/state.js";
import { contained } from "./faults.js";

const POLL_MS = 2000;
/** @type {Record<string, Hermes.TurnEvent["type"]>} */
const ENDINGS = { completed: "turn:complete", errored: "turn:error", cancelled: "turn:cancel", interrupted: "turn:cancel" };
const TYPES = ["turn:start", ...Object.values(ENDINGS)];

/** @type {Set<{id: string, type: string, listener: (event: Hermes.TurnEvent) => unknown}>} */
const listeners = new Set();
/** The chat of each turn that has not been seen to end. @type {Map<string, string>} */
export const running = new Map();
/** @type {Set<string>} */
const seen = new Set();
/** One turn's end is told before the start of the next. */
let telling = Promise.resolve();
let timer = 0;

/**
 * @param {string} id
 * @param {string} type
 * @param {(event: Hermes.TurnEvent) => unknown} listener
 */
export function listen(id, type, listener) {
  if (!TYPES.includes(type) || typeof listener !== "function") return null;
  const entry = [...listeners].find((known) => known.id === id && known.type === type && known.listener === listener) ?? { id, type, listener };
  listeners.add(entry);
  return () => listeners.delete(entry);
}

/** @param {Omit<Hermes.TurnEvent, "timestamp">} details */
function tell(details) {
  const event = Object.freeze({ ...details, timestamp: Date.now() / 1000 });
  for (const { id, type, listener } of [...listeners]) if (type === event.type) contained(id, () => listener(event));
}

async function tellOfEnds() {
  clearTimeout(timer);
  for (const [streamId, sessionId] of running) {
    if (streamId === state.turn) continue;
    const answer = await fetchJson(`api/chat/stream/status?stream_id=${streamId}`).catch(() => ({ active: true }));
    if (answer.active || streamId === state.turn) {
      clearTimeout(timer);
      timer = setTimeout(() => (telling = telling.then(tellOfEnds)), POLL_MS);
      continue;
    }
    // With no record left, its chat has been deleted.
    const status = answer.journal?.terminal_state ?? "cancelled";
    running.delete(streamId);
    tell({ type: ENDINGS[status], sessionId, streamId, endedAt: Date.now() / 1000, status });
  }
}

function followTurns() {
  const { chat: sessionId, turn, newTurn, lastTurn } = state;
  const streamId = turn ?? newTurn;
  telling = telling.then(tellOfEnds);
  if (!sessionId || !streamId || seen.has(streamId)) return;
  seen.add(streamId);
  telling = telling.then(() => {
    running.set(streamId, sessionId);
    tell({ type: "turn:start", sessionId, streamId, startedAt: lastTurn?.startedAt });
    return tellOfEnds();
  });
}

// By then every extension has run, and hears of a turn that was running already.
addEventListener("DOMContentLoaded", () => follow(followTurns));
