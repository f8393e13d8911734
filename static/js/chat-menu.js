// The menu of a row in the list: rename, copy link, clear, delete.
import { attachedTo, detach } from "./attachments.js";
import { copy } from "./copy.js";
import { confirmDialog, toast } from "./dialogs.js";
import { find, onClick, onOwnRequest } from "./dom.js";
import { newDraft, saveDraft } from "./drafts.js";
import { setLack } from "./lacks.js";
import { toggleMenu } from "./menus.js";
import { chatUrl } from "./navigation.js";
import { post } from "./requests.js";
import { follow, state } from "./state.js";

const menu = find("#chatMenu");
const renaming = /** @type {HTMLDialogElement} */ (find("#renameDialog"));
let chat = { id: "", title: "" };

onClick(".session-more", (button, event) => {
  const row = /** @type {HTMLElement} */ (button.closest(".session-item"));
  chat = { id: row.dataset.sid ?? "", title: find(".session-title", row).textContent ?? "" };
  toggleMenu(menu, button, event);
});

onClick("#menuRename", () => {
  const title = /** @type {HTMLInputElement} */ (find("[name=title]", renaming));
  /** @type {HTMLInputElement} */ (find("[name=chat]", renaming)).value = chat.id;
  title.value = chat.title;
  renaming.showModal();
  title.select();
});

onOwnRequest(find("form", renaming), "htmx:finally:request", () => renaming.close());

onClick("#menuCopyLink", async () => {
  if (await copy(chatUrl(chat.id))) toast("Link copied.");
});

onClick("#menuRetitle", () => post(`ui/chats/${chat.id}/title`));
follow(() => setLack(find("#menuRetitle"), state.lacks.titles));

/** @param {{id: string, title: string}} target */
export async function confirmClear({ id, title }) {
  const message = `Every message and file in “${title}” will be deleted, and the model will start afresh.`;
  if (!(await confirmDialog({ title: "Clear this chat?", message, confirmLabel: "Clear", danger: true }))) return;
  if (await post("ui/clear", { chat: id })) detach(id, attachedTo(id));
}

onClick("#menuClear", () => confirmClear(chat));

onClick("#menuDelete", async () => {
  const { id, title } = chat;
  const message = `“${title}” will be deleted here and on the agent. This cannot be undone.`;
  if (!(await confirmDialog({ title: "Delete this chat?", message, confirmLabel: "Delete", danger: true }))) return;
  saveDraft(id, newDraft(""));
  detach(id, attachedTo(id));
  await post("ui/delete", { chat: id });
});
