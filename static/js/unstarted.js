// A new chat that has a file or a setting but no message yet. The list leaves it out, so New chat leads back to it.
import { recall, remember } from "./storage.js";

const KEY = "hermes-unstarted-chat";

export function unstartedChat() {
  return recall(KEY);
}

/** @param {string} chat */
export function noteUnstarted(chat) {
  remember(KEY, chat);
}

/** @param {string | null} chat one that has messages, or is gone */
export function forgetUnstarted(chat) {
  if (recall(KEY) === chat) remember(KEY, null);
}
