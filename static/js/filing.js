// What can be done to one chat or to several: filing them, and deleting them with a moment to undo it.
import { replaceAddress } from "./address.js";
import { attachedTo, detach } from "./attachments.js";
import { find, onClick } from "./dom.js";
import { newDraft, saveDraft } from "./drafts.js";
import { watchChat } from "./live.js";
import { openChat } from "./navigation.js";
import { openPicker } from "./picker.js";
import { editProject } from "./projects.js";
import { post } from "./requests.js";
import { state } from "./state.js";
import { forgetUnstarted } from "./unstarted.js";
import { t } from "./words.js";

/** @typedef {{id: string, title: string}} Listed */

/** The server allows three times as long. */
const UNDO_MS = 10000;
const undoToast = find("#undoToast");
/** @type {{undo: () => unknown, keep: () => void, timer: number} | null} */
let offer = null;

/**
 * @param {string} action
 * @param {Pick<Listed, "id">[]} chats
 * @param {string} [project]
 */
export function act(action, chats, project = "") {
  return post(`ui/library/${action}`, { chats: chats.map(({ id }) => id).join(" "), project });
}

/**
 * @param {Listed[]} chats
 * @param {() => void} [moved]
 */
export function move(chats, moved) {
  const moveTo = async (/** @type {string} */ project) => (await act("move", chats, project)) && moved?.();
  openPicker("project", chats.length === 1 ? chats[0].id : null, (choice) => (choice === "+" ? editProject(null, moveTo) : moveTo(choice)));
}

/** @param {Listed[]} chats */
export async function archive(chats) {
  if (await act("archive", chats)) offerUndo(told(chats, "filing-archived-named", "filing-archived-several"), () => act("unarchive", chats));
}

/** @param {Listed[]} chats */
export async function remove(chats) {
  const open = chats.find(({ id }) => id === state.chat);
  for (const { id } of chats) forgetUnstarted(id);
  if (open) {
    replaceAddress(null);
    watchChat(null, "");
  }
  const reopen = () => open && !state.chat && openChat(open.id);
  if (!(await act("delete", chats))) return void reopen();
  const forgetDrafts = () => {
    for (const { id } of chats) {
      saveDraft(id, newDraft(""));
      detach(id, attachedTo(id));
    }
  };
  offerUndo(told(chats, "filing-deleted-named", "filing-deleted-several"), async () => (await act("undelete", chats)) && reopen(), forgetDrafts);
}

/**
 * @param {Listed[]} chats
 * @param {string} named the id of the message about one chat
 * @param {string} several
 */
function told(chats, named, several) {
  return chats.length === 1 ? t(named, { title: chats[0].title }) : t(several, { count: chats.length });
}

/**
 * @param {string} text
 * @param {() => unknown} undo
 * @param {() => void} [keep] runs once the offer has lapsed
 */
function offerUndo(text, undo, keep = () => {}) {
  withdrawOffer()?.keep();
  offer = { undo, keep, timer: setTimeout(() => withdrawOffer()?.keep(), UNDO_MS) };
  undoToast.hidden = false;
  find("span", undoToast).textContent = text;
}

function withdrawOffer() {
  const last = offer;
  clearTimeout(last?.timer);
  offer = null;
  undoToast.hidden = true;
  return last;
}

onClick("#btnUndo", () => withdrawOffer()?.undo());
onClick("[data-unarchive]", ({ dataset }) => act("unarchive", [{ id: dataset.unarchive ?? "" }]));

/**
 * @param {HTMLElement} row
 * @returns {Listed}
 */
export function chatOf(row) {
  return { id: row.dataset.sid ?? "", title: find(".session-title", row).textContent ?? "" };
}
