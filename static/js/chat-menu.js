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
import { t } from "./words.js";

const menu = find("#chatMenu");
const renaming = /** @type {HTMLDialogElement} */ (find("#renameDialog"));
let chat = { id: "", title: "" };
let is = { pinned: false, archived: false, unread: false };

onClick("#btnLibraryMenu", (button, event) => toggleMenu(find("#libraryMenu"), button, event));

onClick(".session-more", (button, event) => {
  const row = /** @type {HTMLElement} */ (button.closest(".session-item"));
  chat = chatOf(row);
  is = { pinned: "pinned" in row.dataset, archived: "archived" in row.dataset, unread: "unread" in row.dataset };
  find("#menuPin span").textContent = is.pinned ? t("filing-unpin") : t("filing-pin");
  find("#menuArchive span").textContent = is.archived ? t("filing-unarchive") : t("filing-archive");
  find("#menuUnread span").textContent = is.unread ? t("filing-mark-read") : t("filing-mark-unread");
  for (const name of ["Rename", "Retitle", t("filing-clear")]) find(`#menu${name}`).hidden = "readOnly" in row.dataset;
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
  if (await copy(chatUrl(chat.id))) toast(t("filing-link-copied"));
});

onClick("#menuRetitle", () => post(`ui/chats/${chat.id}/title`));
follow(() => setLack(find("#menuRetitle"), state.lacks.titles));

/** @param {{id: string, title: string}} target */
export async function confirmClear({ id, title }) {
  const message = t("filing-clear-note", { title });
  if (!(await confirmDialog({ title: t("filing-clear-title"), message, confirmLabel: t("filing-clear"), danger: true }))) return;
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
