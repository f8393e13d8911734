// Editing a file. Unsaved text is kept in the browser, with the version that it started from.
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { ApiError } from "../js/requests.js";
import { recall, remember } from "../js/storage.js";
import { panel } from "../js/workspace.js";
import { api, attempt, refresh, show, view, views } from "./view.js";

/** @type {WeakSet<Element>} */
const prepared = new WeakSet();
let isSaving = false;

const editor = () => /** @type {HTMLTextAreaElement | null} */ (panel.querySelector(".editor"));
const draftKey = () => `hermes-edit:${find("#panelBody").dataset.key}`;
const versionOnDisk = () => find("#editConflict").dataset.version;

/** @param {HTMLTextAreaElement} box */
function isDirty(box) {
  return box.value !== box.defaultValue.replace(/\r\n?/g, "\n") || "wasRestored" in box.dataset;
}

/** @param {HTMLTextAreaElement} box */
function keep(box) {
  remember(`hermes-edit:${box.id.replace("editor-", "")}`, isDirty(box) ? JSON.stringify({ text: box.value, version: box.dataset.version }) : null);
  if (box.isConnected) find("#btnEditSave").textContent = isDirty(box) ? "Save" : "Saved";
}

/** @param {HTMLTextAreaElement} box */
function prepare(box) {
  prepared.add(box);
  const draft = JSON.parse(recall(draftKey()) ?? "null");
  if (draft && draft.text !== box.value) {
    box.value = draft.text;
    Object.assign(box.dataset, { version: draft.version, wasRestored: "" });
  }
  box.setSelectionRange(0, 0);
  box.focus({ preventScroll: true });
}

async function save() {
  const [box, { path }] = [editor(), view];
  if (!box || isSaving) return;
  const content = box.value;
  isSaving = true;
  try {
    const saved = await api("file/save", { path, content, version: box.dataset.version }).catch((error) => overwrite(error, path ?? "", content));
    if (!saved) return;
    const typed = box.value;
    box.defaultValue = content;
    if (box.value !== typed) box.value = typed;
    box.dataset.version = saved.version;
    delete box.dataset.wasRestored;
    keep(box);
    await refresh();
  } finally {
    isSaving = false;
  }
  if (editor() === box) find("#editConflict").hidden = true;
}

/**
 * @param {unknown} error
 * @param {string} path
 * @param {string} content
 */
async function overwrite(error, path, content) {
  if (!(error instanceof ApiError) || (error.code !== "file_changed" && error.status !== 404)) throw error;
  await refresh();
  const version = versionOnDisk();
  const question = version
    ? { title: "Overwrite the other change?", message: `“${path}” has changed since you began. Saving replaces that with your text.`, confirmLabel: "Overwrite", danger: true }
    : { title: "Create it again?", message: `“${path}” has been moved or deleted since you began.`, confirmLabel: "Create" };
  if (!(await confirmDialog(question))) return null;
  if (version) return api("file/save", { path, content, version });
  await api("file/create", { path, content });
  await refresh();
  return { version: versionOnDisk() };
}

/** @param {string} [mode] */
async function leave(mode) {
  const [box, key] = [editor(), draftKey()];
  const question = { title: "Discard your changes?", message: `What you typed in “${view.path}” has not been saved.`, confirmLabel: "Discard", danger: true };
  if (box && isDirty(box) && !(await confirmDialog(question))) return;
  remember(key, null);
  show({ name: "file", path: view.path, mode }, false);
}

views.addEventListener("draw", () => {
  const box = editor();
  if (!box) {
    if (view.name !== "file" || !recall(draftKey())) return;
    toast("Your unsaved changes to this file are back.");
    return void show({ ...view, mode: "edit" }, false);
  }
  if (!prepared.has(box)) prepare(box);
  const isBehind = versionOnDisk() !== box.dataset.version && !isSaving;
  if (isBehind && !isDirty(box) && versionOnDisk()) return void show(view, false);
  find("#editConflict").hidden = !isBehind && Boolean(versionOnDisk());
  keep(box);
});

panel.addEventListener("input", ({ target }) => target === editor() && keep(/** @type {HTMLTextAreaElement} */ (target)));
panel.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !editor()) return;
  event.preventDefault();
  attempt(save);
});
onClick("#btnEditSave", () => attempt(save));
onClick("#btnEditDone", () => leave());
onClick("#btnEditReload", () => leave("edit"));
