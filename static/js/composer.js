// The message box, Send and Stop.
import { find, onClick, onOwnRequest } from "./dom.js";
import { loadDraft, newDraft, noteSent, saveDraft, wasSent } from "./drafts.js";
import { openChat } from "./navigation.js";
import { scrollToEnd } from "./scroll.js";
import { follow, state } from "./state.js";

/** Safari ends a composition before the Enter that ended it, and marks that key only by this code. */
const IME_KEY_CODE = 229;

const form = /** @type {HTMLFormElement} */ (find("#composerWrap"));
const box = /** @type {HTMLTextAreaElement} */ (find("#msg"));
const send = /** @type {HTMLButtonElement} */ (find("#btnSend"));
const stop = find("#btnStop");
const isTouchOnly = matchMedia("(hover: none) and (pointer: coarse)");

let draft = newDraft("");
let sending = { chat: state.chat, draft };

/** @param {import("./drafts.js").Draft} next */
function showDraft(next) {
  draft = next;
  if (box.value !== draft.text) box.value = draft.text;
  send.disabled = !draft.text.trim();
  // Measuring needs the box collapsed, and the form must hold its place meanwhile.
  form.style.minHeight = `${form.offsetHeight}px`;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
  form.style.minHeight = "";
}

/** @param {string} text */
function write(text) {
  showDraft(newDraft(text));
  saveDraft(state.chat, draft);
}

/**
 * Puts `text` in the box, after whatever is there.
 * @param {string} text
 */
export function addToDraft(text) {
  write([draft.text.trimEnd(), text].filter(Boolean).join("\n\n"));
  if (!isTouchOnly.matches) box.focus();
}

/**
 * Clears what was sent, and keeps whatever was typed while it was on its way.
 * @param {string} chat the chat that took the message
 */
function acknowledge(chat) {
  const sent = sending.draft.text;
  const isStillOpen = state.chat === sending.chat;
  const { text } = isStillOpen ? draft : loadDraft(sending.chat);
  const rest = newDraft(text.startsWith(sent) ? text.slice(sent.length) : text);
  noteSent(sending.draft);
  saveDraft(sending.chat, newDraft(""));
  saveDraft(chat, rest);
  if (!isStillOpen) return;
  if (document.activeElement === send && !isTouchOnly.matches) box.focus();
  showDraft(rest);
  openChat(chat);
  scrollToEnd();
}

box.addEventListener("input", () => write(box.value));

// Windows on one chat share a stored draft, so another may overwrite or clear this one's.
addEventListener("pagehide", () => draft.text && saveDraft(state.chat, draft));
addEventListener("storage", () => {
  if (wasSent(draft)) showDraft(newDraft(""));
  else if (!loadDraft(state.chat).text) saveDraft(state.chat, draft);
});

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === IME_KEY_CODE) return;
  const breaksLine = event.shiftKey || event.altKey || (isTouchOnly.matches && !event.ctrlKey && !event.metaKey);
  if (breaksLine) return;
  event.preventDefault();
  form.requestSubmit();
});

onOwnRequest(form, "htmx:config:request", ({ request }, event) => {
  if (box.value !== draft.text) write(box.value);
  if (!draft.text.trim() || form.classList.contains("htmx-request")) return event.preventDefault();
  sending = { chat: state.chat, draft };
  request.body.set("key", draft.key);
  if (state.chat) request.body.set("chat", state.chat);
});

onOwnRequest(form, "htmx:after:request", ({ response }) => {
  const chat = response?.headers.get("x-chat-id");
  if (chat) acknowledge(chat);
});

onOwnRequest(stop, "htmx:config:request", ({ request, sourceEvent }, event) => {
  // Stop appears under the pointer, so the second half of a double click on Send lands on it.
  const isSecondClick = sourceEvent instanceof MouseEvent && sourceEvent.detail > 1;
  if (!state.turn || isSecondClick) return event.preventDefault();
  request.body.delete("message");
  request.body.set("turn", state.turn);
});

onClick(".starter", ({ dataset }) => {
  const hadDraft = Boolean(draft.text.trim());
  addToDraft(dataset.prompt ?? "");
  // Someone's own half-written words are never sent for them.
  if (!hadDraft) form.requestSubmit();
});

follow((previous) => {
  const hadFocus = !state.turn && document.activeElement === stop;
  send.title = send.ariaLabel = state.turn ? "Send after this reply" : "Send";
  stop.hidden = !state.turn;
  const isOtherChat = previous?.chat !== state.chat;
  // Text that was typed before this script arrived wins over a stored draft.
  if (!previous && box.value && box.value !== loadDraft(state.chat).text) write(box.value);
  else if (isOtherChat) showDraft(loadDraft(state.chat));
  if ((isOtherChat || hadFocus) && !isTouchOnly.matches) box.focus();
});
