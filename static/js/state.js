// What the server last said about the open chat. The other modules follow it.

/**
 * @typedef {object} PageState
 * @property {string | null} chat null in a chat that has no message yet
 * @property {string} title
 * @property {string} tabTitle
 * @property {string | null} workspace null until the chat exists
 * @property {string | null} turn the running turn
 * @property {{id: string, startedAt: number} | null} [lastTurn] running or not. Missing until the server has told of this chat
 * @property {string | null} [newTurn] one that this very update brings, even if it has ended already
 * @property {string} profile
 * @property {string} botName
 * @property {Record<keyof Appearance, string | null>} appearance what has been chosen
 * @property {string | null} language null follows the browser
 * @property {boolean} isPinned
 * @property {boolean} isArchived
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

/** @type {string | null} */
let sentTo = null;

/** @param {string | null} chat one whose first turn this window has just begun, and is about to open */
export function expectTurnIn(chat) {
  sentTo = chat;
}

/** @param {PageState} next */
export function setState(next) {
  const previous = state;
  const isFirstNews = previous.lastTurn === undefined;
  const isNewer = isFirstNews ? sentTo === next.chat : (next.lastTurn?.startedAt ?? 0) > (previous.lastTurn?.startedAt ?? 0);
  state = { ...next, newTurn: isNewer ? next.lastTurn?.id : null };
  if (next.lastTurn !== undefined && isFirstNews) sentTo = null;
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
