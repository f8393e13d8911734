// What this browser wants to hear of. The server has a copy while push is on.
import { recall, remember } from "../js/storage.js";

const KEY = "hermes-alert-choices";
const USUAL = { approvals: true, questions: true, replies: true, tasks: true, hide_text: false };

/** @returns {Record<string, boolean>} */
export function choices() {
  try {
    return { ...USUAL, ...JSON.parse(recall(KEY) ?? "{}") };
  } catch {
    return USUAL;
  }
}

/** @param {Record<string, boolean>} next */
export function keepChoices(next) {
  remember(KEY, JSON.stringify(next));
}
