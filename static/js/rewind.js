// Edit, remove and branch from a message.
import { reattach } from "./attachments.js";
import { addToDraft } from "./composer.js";
import { confirmDialog, editDialog } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { openChat } from "./navigation.js";
import { post } from "./requests.js";
import { randomId } from "./storage.js";

const NOT_UNDONE = "What the agent has already done is not undone.";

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
  const note = `Its reply and all later messages will be replaced. ${NOT_UNDONE}`;
  editDialog({ title: "Edit message", text, note, saveLabel: "Send" }, (message) => post(`${url}/edit`, { at, message, key }));
});

onClick(".remove-prompt", async (button) => {
  const { url, at, text, chat, files } = promptOf(button);
  const message = `This message goes back to the message box, and everything after it is deleted. ${NOT_UNDONE}`;
  if (!(await confirmDialog({ title: "Go back to here?", message, confirmLabel: "Go back", danger: true }))) return;
  // First, because the message can be removed even if the answer never arrives.
  addToDraft(text);
  reattach(chat, files);
  await post(`${url}/remove`, { at });
});

onClick("[data-branch]", async (button, { detail: clicks }) => {
  const headers = clicks > 1 ? null : await post(button.dataset.branch ?? "");
  if (headers) openChat(headers.get("x-chat-id"));
});
