// The message box, Send and Stop.
import { attachedTo, attachments, detach, isUploading, reattach } from "./attachments.js";
import { sayNotLoaded, toast } from "./dialogs.js";
import { find, isImeKey, isTouchOnly, onClick, onOwnRequest } from "./dom.js";
import { loadDraft, newDraft, noteSent, saveDraft, wasSent } from "./drafts.js";
import { setLack } from "./lacks.js";
import { openChat } from "./navigation.js";
import { screen, screens } from "./screen.js";
import { scrollToEnd } from "./scroll.js";
import { sendMode } from "./send-mode.js";
import { expectTurnIn, follow, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { shownProject } from "./views.js";
import { t } from "./words.js";

const SIZES_ITSELF = CSS.supports("field-sizing", "content");

export const form = /** @type {HTMLFormElement} */ (find("#composerWrap"));
export const box = /** @type {HTMLTextAreaElement} */ (find("#msg"));
const send = /** @type {HTMLButtonElement} */ (find("#btnSend"));
const stop = find("#btnStop");

let draft = newDraft("");
let sending = { chat: state.chat, draft, files: /** @type {string[]} */ ([]) };

function hasContent() {
  return Boolean(draft.text.trim() || attachedTo(state.chat).length);
}

/** @param {import("./drafts.js").Draft} next */
function showDraft(next) {
  draft = next;
  if (box.value !== draft.text) box.value = draft.text;
  send.disabled = !hasContent() || isUploading();
  if (!SIZES_ITSELF) fitBoxToText();
}

function fitBoxToText() {
  // Measuring needs the box collapsed, and the form must hold its place meanwhile.
  form.style.minHeight = `${form.offsetHeight}px`;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
  form.style.minHeight = "";
}

/** @param {string} text */
export function write(text) {
  showDraft(newDraft(text));
  saveDraft(state.chat, draft);
}

/**
 * Puts `text` in the box, after whatever is there.
 * @param {string} text
 * @param {string} [separator]
 */
export function addToDraft(text, separator = "\n\n") {
  write([draft.text.trimEnd(), text].filter(Boolean).join(separator));
  if (!isTouchOnly.matches) box.focus();
}

/** @param {string} text such as a command, which then takes what is in the box */
export function putInFront(text) {
  write(text + draft.text);
  box.focus();
}

/**
 * Clears what was sent, and keeps whatever was typed while it was on its way.
 * @param {string | null} chat the chat that took the message, if it needed one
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
  if (chat !== state.chat) {
    expectTurnIn(chat);
    openChat(chat, true);
  }
  scrollToEnd();
}

box.addEventListener("input", () => write(box.value));
// Other files make it another message, which needs a key of its own.
attachments.addEventListener("change", () => write(box.value));
attachments.addEventListener("sync", () => showDraft(draft));

// Windows on one chat share a stored draft, so another may overwrite or clear this one's.
addEventListener("pagehide", () => draft.text && saveDraft(state.chat, draft));
addEventListener("storage", () => {
  const stored = loadDraft(state.chat);
  if (wasSent(draft)) showDraft(newDraft(""));
  else if (!stored.text) saveDraft(state.chat, draft);
  else if (stored.text === draft.text) draft = stored;
});

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || isImeKey(event) || event.defaultPrevented) return;
  const isPlain = !event.shiftKey && !event.altKey;
  const byItself = state.sendKey === "enter" && !isTouchOnly.matches;
  const sends = isPlain ? byItself || event.ctrlKey || event.metaKey : state.sendKey === "shift+enter" && !event.altKey;
  if (!sends) return;
  event.preventDefault();
  form.requestSubmit();
});

onOwnRequest(form, "htmx:config:request", ({ request }, event) => {
  if (box.value !== draft.text) write(box.value);
  if (isUploading()) toast(t("composer-wait-for-upload"));
  if (form.classList.contains("htmx-request") && draft !== sending.draft) toast(t("composer-still-sending"));
  if (!hasContent() || isUploading() || form.classList.contains("htmx-request")) return event.preventDefault();
  sending = { chat: state.chat, draft, files: attachedTo(state.chat) };
  request.body.set("key", draft.key);
  request.body.set("mode", sendMode());
  request.body.set("attachments", sending.files.join("\n"));
  const project = shownProject();
  if (state.chat) request.body.set("chat", state.chat);
  else if (project) request.body.set("project", project);
});

onOwnRequest(form, "htmx:after:request", ({ response, text = "" }) => {
  const chat = response?.headers.get("x-chat-id") ?? null;
  if (chat === null) return;
  const isStillOpen = state.chat === sending.chat;
  const answer = JSON.parse(text);
  acknowledge(chat || null);
  // A command that only answers has not used the files.
  if (answer.effect === "none") detach(sending.chat, sending.files);
  if (answer.effect === "prefill") {
    reattach(chat, answer.value.attachments);
    if (isStillOpen) addToDraft(answer.value.text);
    else saveDraft(chat, newDraft([loadDraft(chat).text, answer.value.text].filter(Boolean).join("\n\n")));
  }
  if (isStillOpen) import("./effects.js").then(({ applyEffect }) => applyEffect(answer), sayNotLoaded);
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

screens.addEventListener("change", () => screen || isTouchOnly.matches || box.focus());

follow((previous) => {
  box.placeholder = t("composer-placeholder", { name: state.botName });
  const hadFocus = !state.turn && document.activeElement === stop;
  setLack(stop, state.lacks.stop);
  stop.hidden = !state.turn;
  const isOtherChat = previous?.chat !== state.chat;
  // Text that was typed before this script arrived wins over a stored draft.
  if (!previous && box.value && box.value !== loadDraft(state.chat).text) write(box.value);
  else if (isOtherChat) showDraft(loadDraft(state.chat));
  if (((isOtherChat && !document.activeElement?.closest("#searchForm, #searchResults")) || hadFocus) && !isTouchOnly.matches) box.focus();
  takeLeftDraft();
});

/** Once, so that it stays away when it is deleted here. */
function takeLeftDraft() {
  const [key, left] = [`hermes-taken-draft:${state.chat}`, JSON.stringify(state.draft)];
  if (!state.draft || hasContent() || recall(key) === left) return;
  remember(key, left);
  write(state.draft.text);
  reattach(state.chat, state.draft.files);
}
