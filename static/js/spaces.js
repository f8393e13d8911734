// The saved workspaces: the Spaces panel, and the workspace picker's own actions.
import { fetchJson, fetchMarkup } from "./api.js";
import { ask } from "./ask.js";
import { confirmDialog, toast } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { moveDraft } from "./drafts.js";
import { closeDrawer, showInSidebar } from "./frame.js";
import { toggleMenu } from "./menus.js";
import { ensureChat, openChat } from "./navigation.js";
import { parse, replace } from "./patch.js";
import { post, showFailure } from "./requests.js";
import { follow, state } from "./state.js";
import { noteUnstarted } from "./unstarted.js";
import { t } from "./words.js";

const panel = find("#spacesPanel");
const spaceMenu = find("#spaceMenu");
const picker = /** @type {HTMLDialogElement} */ (find("#picker"));
/** The row that the menu or a drag is about. */
let menuSubject = panel;

const spaceRows = () => /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(".space")]);

async function loadSpaces() {
  if (!panel.closest(".shows-spaces")) return;
  const markup = await fetchMarkup(`ui/spaces${state.chat ? `?chat=${state.chat}` : ""}`).catch(({ message }) => showFailure(message));
  if (markup) replace(find("#spaceList"), parse(markup)[0]);
}

/**
 * @param {string} action
 * @param {object} body
 */
async function change(action, body) {
  const answer = await fetchJson(`api/workspaces/${action}`, body);
  await loadSpaces();
  return answer;
}

/** @param {string} value */
async function use(value) {
  const chat = await ensureChat();
  if (chat && (await post(`ui/chats/${chat}/workspace`, { value }))) closeDrawer();
}

/**
 * @param {string} workspace
 * @param {boolean} worktree
 */
async function newChat(workspace, worktree) {
  const chat = (await post(`ui/chats?${new URLSearchParams({ workspace, worktree: String(worktree) })}`))?.get("x-chat-id");
  if (!chat) return;
  if (state.isEmpty) moveDraft(state.chat, chat);
  if (!worktree) noteUnstarted(chat);
  if (panel.closest(".shows-spaces")) showInSidebar(false, false);
  openChat(chat);
}

/** @param {(path: string) => unknown} [then] */
function add(then) {
  const typed = picker.open ? /** @type {HTMLInputElement} */ (find("#pickerSearch")).value : "";
  const note = t("space-add-note");
  const folders = async (/** @type {string} */ prefix) => (await fetchJson(`api/workspaces/suggest?${new URLSearchParams({ prefix })}`)).suggestions;
  picker.close();
  ask({ title: t("space-add-title"), saveLabel: t("space-add"), text: typed || "~/", note, folders }, async (path) => {
    const added = await change("add", { path }).catch(async (error) => {
      const question = { title: t("space-create-title"), message: t("space-create-note", { path }), confirmLabel: t("action-create") };
      if (error.english?.startsWith("Path does not exist") && (await confirmDialog(question))) return change("add", { path, create: true });
      throw error;
    });
    then?.(added.path);
  });
}

/**
 * @param {HTMLElement} row
 * @param {number} place
 */
function moveSpace(row, place) {
  const order = spaceRows().filter((other) => other !== row);
  order.splice(Math.max(0, place), 0, row);
  return change("reorder", { paths: order.map(({ dataset }) => dataset.value) });
}

/** @type {Record<string, (path: string) => unknown>} */
const ACTIONS = {
  use,
  add: () => add(),
  "add-and-use": () => add(use),
  trust: (path) => change("add", { path }).then(() => dispatchEvent(new Event("hermes:disk"))),
  manage: () => showSpaces(false),
  chat: (path) => newChat(path, false),
  worktree: (path) => newChat(path, true),
  rename: (path) => ask({ title: t("space-rename-title"), saveLabel: t("action-rename"), text: menuSubject.dataset.name }, (name) => change("rename", { path, name })),
  up: () => moveSpace(menuSubject, spaceRows().indexOf(menuSubject) - 1),
  down: () => moveSpace(menuSubject, spaceRows().indexOf(menuSubject) + 1),
  async remove(path) {
    const { workspaces } = await change("remove", { path });
    const isBack = workspaces.some((/** @type {{path: string}} */ space) => space.path === path);
    toast(isBack ? t("space-default-stays") : t("space-removed"));
  },
};

/** @param {boolean} mayHide */
export function showSpaces(mayHide) {
  showInSidebar(true, mayHide);
  return loadSpaces();
}

onClick("#btnSpaces", () => showSpaces(true));

onClick("[data-space-action]", async ({ dataset }) => {
  try {
    const done = ACTIONS[dataset.spaceAction ?? ""](dataset.value ?? menuSubject.dataset.value ?? "");
    picker.close();
    await done;
  } catch (error) {
    showFailure(/** @type {Error} */ (error).message);
  }
});

onClick(".space-more", (button, event) => {
  menuSubject = /** @type {HTMLElement} */ (button.closest(".space"));
  find("[data-space-action=worktree]", spaceMenu).hidden = !("isRepository" in menuSubject.dataset);
  find("[data-space-action=up]", spaceMenu).hidden = menuSubject === spaceRows()[0];
  find("[data-space-action=down]", spaceMenu).hidden = menuSubject === spaceRows().at(-1);
  toggleMenu(spaceMenu, button, event);
});

panel.addEventListener("dragstart", (event) => {
  menuSubject = /** @type {HTMLElement} */ (event.target);
  event.dataTransfer?.setData("application/x-hermes-space", "");
});
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  panel.addEventListener(name, (event) => {
    const place = spaceRows().findIndex((row) => row.contains(/** @type {Node} */ (event.target)));
    if (place < 0 || !event.dataTransfer?.types.includes("application/x-hermes-space")) return;
    event.preventDefault();
    if (name === "drop") moveSpace(menuSubject, place).catch(({ message }) => showFailure(message));
  });
}

addEventListener("focus", loadSpaces);
follow((previous) => previous?.workspace !== state.workspace && loadSpaces());
