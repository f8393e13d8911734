// Changes chat without loading a page, so that the frame and anything added to it stay alive.
import { chatIn, chatUrl, pushAddress, replaceAddress, screenInAddress } from "./address.js";
import { isPlainClick, onClick } from "./dom.js";
import { moveDraft } from "./drafts.js";
import { closeDrawer } from "./frame.js";
import { showOlderChats, watchChat } from "./live.js";
import { post } from "./requests.js";
import { followAddress, leaveScreen } from "./screen.js";
import { messages } from "./scroll.js";
import { state } from "./state.js";
import { noteUnstarted, unstartedChat } from "./unstarted.js";
import { shownProject } from "./views.js";

/** Fires "open" with a chat's id before it opens. Preventing that keeps the present chat. */
export const opening = new EventTarget();

/**
 * @param {string | null} wanted
 * @param {boolean} [isNew] it has just been made of the new chat that is on show
 */
export function openChat(wanted, isNew = false) {
  const chat = wanted ?? unstartedChat();
  if (!isNew && !mayOpen(chat)) return;
  closeDrawer();
  if (screenInAddress()) leaveScreen(chat);
  else if (chat !== state.chat) pushAddress(chatUrl(chat));
  if (chat !== state.chat) showChat(chat);
}

/** @param {string | null} chat */
function mayOpen(chat) {
  return !chat || chat === state.chat || opening.dispatchEvent(new CustomEvent("open", { detail: chat, cancelable: true }));
}

/** At an address that names no chat, goes on with the one that lay under a screen, or that was begun there. */
export function resumeChat() {
  const query = new URLSearchParams(location.search);
  if (query.size && !screenInAddress()) import("../clients/links.js").then(({ followLink }) => followLink(query));
  const chat = history.state?.chat ?? unstartedChat();
  if (state.chat || !chat) return;
  replaceAddress(chat);
  showChat(chat);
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
      replaceAddress(chat);
      showChat(chat);
    }
    return chat;
  });
  return creation;
}

/** @param {string | null} chat */
function showChat(chat) {
  messages.classList.add("loading");
  // The old chat's card and queue must not be acted on by someone who has moved on.
  for (const stale of document.querySelectorAll("#dock > :not(#agentNotice), #usage")) stale.remove();
  // The composer already writes to the new chat, so the frame must not wait for a slow link to say so.
  for (const row of document.querySelectorAll(".session-item")) row.classList.toggle("active", row.id === `chat-${chat}`);
  watchChat(chat, document.querySelector(".session-item.active .session-title")?.textContent ?? "");
}

onClick("a[data-nav]", (link, event) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  const { href, search } = /** @type {HTMLAnchorElement} */ (link);
  if (!search) return openChat(chatIn(href));
  if (!mayOpen(chatIn(href))) return;
  // A link to one message. The transcript starts afresh, since an earlier jump may have left a gap in it.
  closeDrawer();
  history[chatIn(href) === state.chat ? "replaceState" : "pushState"](null, "", href);
  showChat(chatIn(href));
});

// With a base, "#name" would lead to the new-chat page.
onClick('a[href^="#"]', (link, event) => {
  event.preventDefault();
  if (link.matches(".skip-link")) leaveScreen();
  const target = document.getElementById(decodeURIComponent(link.getAttribute("href")?.slice(1) ?? ""));
  target?.scrollIntoView({ block: "nearest" });
  target?.focus();
});

onClick("#btnOlderChats", showOlderChats);

addEventListener("popstate", () => {
  followAddress();
  if (screenInAddress()) return;
  const wanted = chatIn(location.href) ?? unstartedChat();
  const chat = mayOpen(wanted) ? wanted : state.chat;
  replaceAddress(chat);
  if (chat !== state.chat) showChat(chat);
});
