// The menu of a file or folder.
import { cause, fetchJson } from "../js/api.js";
import { ask } from "../js/ask.js";
import { addToDraft } from "../js/composer.js";
import { copy } from "../js/copy.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { toggleMenu } from "../js/menus.js";
import { mention } from "../js/path-menu.js";
import { state } from "../js/state.js";
import { t } from "../js/words.js";
import { closePanel, isOverlay } from "../js/workspace.js";
import { moveEdits } from "./edits.js";
import { parentOf, unfold } from "./tree.js";
import { chooseFiles } from "./uploads.js";
import { api, attempt, back, refresh, show, tree, view } from "./view.js";

const menu = find("#fileMenu");
let subject = { path: "", isFolder: false };

const nameOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
const absolute = (/** @type {string} */ path) => [state.workspace, path].filter(Boolean).join("/");
const within = (/** @type {string} */ folder, /** @type {string} */ name) => (folder ? `${folder}/${name.trim()}` : name.trim());

/**
 * @param {string} route
 * @param {string} path
 */
export function fileUrl(route, path) {
  return `api/${route}?${new URLSearchParams({ session_id: state.chat ?? "", path })}`;
}

/**
 * @param {string} path
 * @param {string} folder
 */
export async function moveInto(path, folder) {
  follow(await api("file/move", { path, dest_dir: folder || "." }));
}

/** @param {{old_path: string, new_path: string}} moved */
function follow({ old_path: oldPath, new_path: path }) {
  moveEdits(absolute(oldPath), absolute(path));
  for (const folder of [...tree.open.keys()]) if (`${folder}/`.startsWith(`${oldPath}/`)) unfold(path + folder.slice(oldPath.length));
  unfold(parentOf(path));
  if (view.name === "file" && view.path === oldPath) show({ name: "file", path }, false);
  else refresh();
}

/** @param {string} url */
async function download(url) {
  // A refusal would otherwise show only as a failed download, without its cause.
  const trial = new AbortController();
  const response = await fetch(url, { signal: trial.signal });
  if (!response.ok) throw new Error(cause({ response, text: await response.text() }));
  trial.abort();
  Object.assign(document.createElement("a"), { href: url, download: "" }).click();
}

/** @param {string} text */
async function folders(text) {
  /** @type {import("../js/path-menu.js").Found[]} */
  const found = await fetchJson(`ui/chats/${state.chat}/paths?${new URLSearchParams({ text })}`);
  return found.filter(({ isFolder }) => isFolder).map(({ path }) => path);
}

/** @type {Record<string, (path: string, isFolder: boolean) => unknown>} */
const ACTIONS = {
  "new-file": (folder) =>
    ask({ title: t("file-new"), saveLabel: t("action-create"), note: folder ? t("file-new-in", { folder }) : t("file-new-at-top") }, async (name) => {
      const { path } = await api("file/create", { path: within(folder, name) });
      unfold(parentOf(path));
      show({ name: "file", path, mode: "edit" });
    }),
  "new-folder": (folder) =>
    ask({ title: t("file-new-folder"), saveLabel: t("action-create"), note: folder ? t("file-new-folder-in", { folder }) : t("file-new-folder-at-top") }, async (name) => {
      unfold((await api("file/create-dir", { path: within(folder, name) })).path);
      refresh();
    }),
  upload: chooseFiles,
  zip: (path) => download(fileUrl("folder/download", path)),
  download: (path) => download(`${fileUrl("file/raw", path)}&download=1`),
  mention(path, isFolder) {
    if (isOverlay.matches) closePanel();
    addToDraft(`${mention(isFolder ? `${path}/` : path)} `, " ");
  },
  copy: async (path) => (await copy(absolute(path))) && toast(t("file-path-copied")),
  rename: (path) => ask({ title: t("action-rename"), saveLabel: t("action-rename"), text: nameOf(path) }, async (name) => follow(await api("file/rename", { path, new_name: name }))),
  move: (path) =>
    ask({ title: t("file-move-title", { name: nameOf(path) }), saveLabel: t("file-move"), note: t("file-move-note"), folders }, (folder) =>
      moveInto(path, folder),
    ),
  async delete(path, isFolder) {
    const title = t(isFolder ? "file-delete-folder-title" : "file-delete-title");
    const message = t(isFolder ? "file-delete-folder-note" : "file-delete-note", { path });
    if (!(await confirmDialog({ title, message, confirmLabel: t("action-delete"), danger: true }))) return;
    await api("file/delete", { path, recursive: isFolder });
    moveEdits(absolute(path), null);
    if (view.name === "file" && view.path === path) back();
  },
};

onClick("[data-file-menu]", (button, event) => {
  const { fileMenu: kind = "", path = "" } = button.dataset;
  subject = { path, isFolder: !kind.startsWith("file") };
  for (const item of menu.querySelectorAll("button")) item.hidden = !item.dataset.for?.split(" ").includes(kind);
  toggleMenu(menu, button, event);
});

onClick("[data-file-action]", ({ dataset }) => attempt(() => ACTIONS[dataset.fileAction ?? ""](dataset.path ?? subject.path, subject.isFolder)));
