// A chat's unsent text, kept until the server has it.
import { randomId, recall, remember } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} key stays the same while the text does, so that sending it twice runs it once
 */

/** @param {string | null} chat */
const storageKey = (chat) => `hermes-draft:${chat ?? ""}`;

/** @param {string} text */
export function newDraft(text) {
  return { text, key: randomId() };
}

/**
 * @param {string | null} chat
 * @returns {Draft}
 */
export function loadDraft(chat) {
  try {
    const { text, key } = JSON.parse(recall(storageKey(chat)) ?? "{}");
    if (typeof text === "string" && typeof key === "string") return { text, key };
  } catch {
    // Not ours, so there is nothing to restore.
  }
  return newDraft("");
}

/**
 * @param {string | null} chat
 * @param {Draft} draft
 */
export function saveDraft(chat, draft) {
  remember(storageKey(chat), draft.text ? JSON.stringify(draft) : null);
}

/**
 * Adds one chat's draft to another's.
 * @param {string | null} from
 * @param {string | null} to
 */
export function moveDraft(from, to) {
  const texts = [...new Set([loadDraft(to).text, loadDraft(from).text])].filter(Boolean);
  saveDraft(to, newDraft(texts.join("\n\n")));
  saveDraft(from, newDraft(""));
}

/**
 * Tells other windows that show this draft that it is no longer one.
 * @param {Draft} draft
 */
export function noteSent(draft) {
  remember("hermes-sent-draft", draft.key);
}

/** @param {Draft} draft */
export function wasSent(draft) {
  return recall("hermes-sent-draft") === draft.key;
}
