// What the server last said about the open chat. The other modules follow it.

/**
 * @typedef {object} PageState
 * @property {string | null} chat null in a chat that has no message yet
 * @property {string} title
 * @property {string} tabTitle
 * @property {string | null} workspace null until the chat exists
 * @property {string | null} turn the running turn
 * @property {boolean} isEmpty
 * @property {boolean} needsYou
 * @property {boolean} showsReasoning
 * @property {boolean} isReadOnly
 * @property {string} sendKey `enter`, `ctrl+enter` or `shift+enter`
 * @property {string} usualSendMode
 * @property {{text: string, files: string[]} | null} draft what another client left unsent
 * @property {Record<"stop" | "steer" | "titles", string | null>} lacks why each control is disabled, if it is
 */

/** @type {PageState} */
export let state = JSON.parse(document.body.dataset.state ?? "{}");

/** @type {((previous: PageState | null) => void)[]} */
const followers = [];

/** @param {PageState} next */
export function setState(next) {
  const previous = state;
  state = next;
  for (const follower of followers) follower(previous);
}

/**
 * Calls `follower` now, and after each change with the state before it.
 * @param {(previous: PageState | null) => void} follower
 */
export function follow(follower) {
  followers.push(follower);
  follower(null);
}
