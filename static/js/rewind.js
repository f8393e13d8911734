// Edit, remove and branch from a message.
import { reattach } from "./attachments.js";
import { addToDraft } from "./composer.js";
import { confirmDialog, editDialog } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { openChat } from "./navigation.js";
import { post } from "./requests.js";
import { randomId } from "./storage.js";
import { t } from "./words.js";

/** @param {HTMLElement} button */
function promptOf(button) {
  const row = /** @type {HTMLElement} */ (button.closest(".msg-row"));
  return {
    url: `ui/chats/${row.dataset.sessionId}/prompts/${row.dataset.msgIdx}`,
    at: find("local-time", row).dataset.at ?? "",
    text: find("[data-copy]", row).dataset.copy ?? "",
    chat: row.dataset.sessionId ?? null,
    files: [...row.querySelectorAll("[data-name]")].map((file) => file.getAttribute("data-name") ?? ""),
  };
}

onClick(".edit-prompt", (button) => {
  const { url, at, text } = promptOf(button);
  const key = randomId();
  const note = t("chat-edit-note");
  editDialog({ title: t("chat-edit-message"), text, note, saveLabel: t("action-send") }, (message) => post(`${url}/edit`, { at, message, key }));
});

onClick(".remove-prompt", async (button) => {
  const { url, at, text, chat, files } = promptOf(button);
  const message = t("chat-go-back-note");
  if (!(await confirmDialog({ title: t("chat-go-back-title"), message, confirmLabel: t("chat-go-back"), danger: true }))) return;
  // First, because the message can be removed even if the answer never arrives.
  addToDraft(text);
  reattach(chat, files);
  await post(`${url}/remove`, { at });
});

onClick("[data-branch]", async (button, { detail: clicks }) => {
  const headers = clicks > 1 ? null : await post(button.dataset.branch ?? "");
  if (headers) openChat(headers.get("x-chat-id"));
});
