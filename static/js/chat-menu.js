// The menus of the list and of its rows.
import { chatUrl } from "./address.js";
import { attachedTo, detach } from "./attachments.js";
import { copy } from "./copy.js";
import { confirmDialog, toast } from "./dialogs.js";
import { find, onClick, onOwnRequest } from "./dom.js";
import { act, archive, chatOf, move, remove } from "./filing.js";
import { setLack } from "./lacks.js";
import { toggleMenu } from "./menus.js";
import { openChat } from "./navigation.js";
import { post } from "./requests.js";
import { follow, state } from "./state.js";
import { offerExport, offerShare } from "./transfer.js";
import { t } from "./words.js";

const chatMenu = find("#chatMenu");
const renaming = /** @type {HTMLDialogElement} */ (find("#renameDialog"));
let chat = { id: "", title: "" };
let is = { pinned: false, archived: false, unread: false };

onClick("#btnLibraryMenu", (button, event) => toggleMenu(find("#libraryMenu"), button, event));

/**
 * Makes the menu's items about one chat.
 * @param {typeof chat} target
 * @param {typeof is & {readOnly: boolean}} standing
 */
function aimAt(target, standing) {
  [chat, is] = [target, standing];
  find("#menuPin span").textContent = is.pinned ? t("filing-unpin") : t("filing-pin");
  find("#menuArchive span").textContent = is.archived ? t("filing-unarchive") : t("filing-archive");
  find("#menuUnread span").textContent = is.unread ? t("filing-mark-read") : t("filing-mark-unread");
  for (const item of ["#menuRename", "#menuRetitle", "#menuClear"]) find(item).hidden = standing.readOnly;
}

/** @returns {boolean} whether there is one with messages */
export function aimAtOpenChat() {
  if (!state.chat || state.isEmpty) return false;
  const unread = Boolean(document.querySelector(".session-item.active[data-unread]"));
  aimAt({ id: state.chat, title: state.title }, { pinned: state.isPinned, archived: state.isArchived, unread, readOnly: state.isReadOnly });
  return true;
}

onClick(".session-more", (button, event) => {
  const row = /** @type {HTMLElement} */ (button.closest(".session-item"));
  const has = (/** @type {string} */ mark) => mark in row.dataset;
  aimAt(chatOf(row), { pinned: has("pinned"), archived: has("archived"), unread: has("unread"), readOnly: has("readOnly") });
  toggleMenu(chatMenu, button, event);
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
onClick("#menuShare", () => offerShare(chat));
onClick("#menuExport", () => offerExport(chat));
onClick("#menuArchive", () => (is.archived ? act("unarchive", [chat]) : archive([chat])));
onClick("#menuDelete", () => remove([chat]));

onClick("#menuDuplicate", async () => {
  const headers = await post(`ui/chats/${chat.id}/duplicate`);
  if (headers) openChat(headers.get("x-chat-id"));
});
