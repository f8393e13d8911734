// The menus of the list and of its rows.
import { attachedTo, detach } from "./attachments.js";
import { copy } from "./copy.js";
import { confirmDialog, toast } from "./dialogs.js";
import { find, onClick, onOwnRequest } from "./dom.js";
import { act, archive, chatOf, move, remove } from "./filing.js";
import { setLack } from "./lacks.js";
import { toggleMenu } from "./menus.js";
import { chatUrl, openChat } from "./navigation.js";
import { post } from "./requests.js";
import { follow, state } from "./state.js";
import { offerExport, offerShare } from "./transfer.js";

const menu = find("#chatMenu");
const renaming = /** @type {HTMLDialogElement} */ (find("#renameDialog"));
let chat = { id: "", title: "" };
let is = { pinned: false, archived: false, unread: false };

onClick("#btnLibraryMenu", (button, event) => toggleMenu(find("#libraryMenu"), button, event));

onClick(".session-more", (button, event) => {
  const row = /** @type {HTMLElement} */ (button.closest(".session-item"));
  chat = chatOf(row);
  is = { pinned: "pinned" in row.dataset, archived: "archived" in row.dataset, unread: "unread" in row.dataset };
  find("#menuPin span").textContent = is.pinned ? "Unpin" : "Pin";
  find("#menuArchive span").textContent = is.archived ? "Bring back" : "Archive";
  find("#menuUnread span").textContent = is.unread ? "Mark as read" : "Mark as unread";
  for (const name of ["Rename", "Retitle", "Clear"]) find(`#menu${name}`).hidden = "readOnly" in row.dataset;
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

onClick("#menuPin", () => act(is.pinned ? "unpin" : "pin", [chat]));
onClick("#menuMove", () => move([chat]));
onClick("#menuUnread", () => act(is.unread ? "read" : "unread", [chat]));
onClick("#menuShare", () => offerShare(chat.id));
onClick("#menuExport", () => offerExport(chat.id));
onClick("#menuArchive", () => (is.archived ? act("unarchive", [chat]) : archive([chat])));
onClick("#menuDelete", () => remove([chat]));

onClick("#menuDuplicate", async () => {
  const headers = await post(`ui/chats/${chat.id}/duplicate`);
  if (headers) openChat(headers.get("x-chat-id"));
});
