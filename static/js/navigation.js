// Changes chat without loading a page, so that the frame and anything added to it stay alive.
import { find, onClick } from "./dom.js";
import { moveDraft } from "./drafts.js";
import { closeDrawer } from "./frame.js";
import { showOlderChats, watchChat } from "./live.js";
import { post } from "./requests.js";
import { messages } from "./scroll.js";
import { state } from "./state.js";
import { noteUnstarted, unstartedChat } from "./unstarted.js";
import { shownProject } from "./views.js";

// The base is relative so that a proxy can mount us anywhere. Pin it before the address changes.
/** @type {HTMLBaseElement} */ (find("base")).href = document.baseURI;

/** @param {string | null} chat */
export function chatUrl(chat) {
  return new URL(chat ? `session/${chat}` : "./", document.baseURI).href;
}

/** @param {string | null} wanted */
export function openChat(wanted) {
  const chat = wanted ?? unstartedChat();
  closeDrawer();
  if (chat === state.chat) return;
  history.pushState(null, "", chatUrl(chat));
  show(chat);
}

/** At the new-chat address, goes on with the chat that was begun there. */
export function resumeUnstarted() {
  const chat = unstartedChat();
  if (state.chat || !chat) return;
  history.replaceState(null, "", chatUrl(chat));
  show(chat);
}

/** @type {Promise<string | null> | null} */
let creation = null;

/**
 * The open chat, which is created first if it is still a new one.
 * @returns {Promise<string | null>} null if that failed
 */
export async function ensureChat() {
  if (state.chat) return state.chat;
  creation ??= post(`ui/chats${shownProject() ? `?project=${shownProject()}` : ""}`).then((headers) => {
    const chat = headers?.get("x-chat-id") ?? null;
    creation = null;
    if (chat && !state.chat) {
      noteUnstarted(chat);
      moveDraft(null, chat);
      // It is the same page under a new address, and Back should leave it.
      history.replaceState(null, "", chatUrl(chat));
      show(chat);
    }
    return chat;
  });
  return creation;
}

/** @param {string | null} chat */
function show(chat) {
  messages.classList.add("loading");
  // The old chat's card and queue must not be acted on by someone who has moved on.
  for (const stale of document.querySelectorAll("#dock > :not(#agentNotice), #usage")) stale.remove();
  // The composer already writes to the new chat, so the frame must not wait for a slow link to say so.
  for (const row of document.querySelectorAll(".session-item")) row.classList.toggle("active", row.id === `chat-${chat}`);
  watchChat(chat, document.querySelector(".session-item.active .session-title")?.textContent ?? "");
}

/** @param {string} url */
function chatIn(url) {
  return /^session\/([\w-]+)/.exec(url.slice(document.baseURI.length))?.[1] ?? null;
}

onClick("a[data-nav]", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { href, search } = /** @type {HTMLAnchorElement} */ (link);
  if (!search) return openChat(chatIn(href));
  // A link to one message. The transcript starts afresh, since an earlier jump may have left a gap in it.
  closeDrawer();
  history[chatIn(href) === state.chat ? "replaceState" : "pushState"](null, "", href);
  show(chatIn(href));
});

// With a base, "#name" would lead to the new-chat page.
onClick('a[href^="#"]', (link, event) => {
  event.preventDefault();
  const target = document.getElementById(decodeURIComponent(link.getAttribute("href")?.slice(1) ?? ""));
  target?.scrollIntoView({ block: "nearest" });
  target?.focus();
});

onClick("#btnOlderChats", showOlderChats);

addEventListener("popstate", () => {
  const chat = chatIn(location.href) ?? unstartedChat();
  history.replaceState(null, "", chatUrl(chat));
  if (chat !== state.chat) show(chat);
});
