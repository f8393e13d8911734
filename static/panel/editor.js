// Editing a file. Everything is read from the editor itself, which can outlast the view that it came with.
import { ApiError } from "../js/api.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { t } from "../js/words.js";
import { panel } from "../js/workspace.js";
import { loadEdit, saveEdit } from "./edits.js";
import { apiOfThisChat, attempt, refresh, show, view, views } from "./view.js";

/** @type {Editor | null} */
let current = null;
/**
 * The editor that is being replaced because its file changed.
 * @type {Editor | null}
 */
let reloading = null;

class Editor {
  /** @param {HTMLTextAreaElement} box */
  constructor(box) {
    const { path = "", file = "", version = "" } = box.dataset;
    const edit = loadEdit(file);
    this.box = box;
    this.path = path;
    this.file = file;
    this.api = apiOfThisChat();
    this.isSaving = false;
    /** The text that is on disk, as far as this editor knows. */
    this.saved = box.value;
    /** What it last put in storage. Another tab's edit is not its to remove. */
    this.kept = edit?.text;
    this.version = edit && edit.text !== box.value ? edit.version : version;
    if (edit) box.value = edit.text;
    box.addEventListener("input", () => this.keep());
  }

  get isDirty() {
    return this.box.value !== this.saved;
  }

  /** Empty if the file is gone. */
  get versionOnDisk() {
    return this.box.isConnected ? find("#editConflict").dataset.version : undefined;
  }

  keep() {
    if (this.isDirty) saveEdit(this.file, { text: (this.kept = this.box.value), version: this.version });
    else this.forget();
    this.showState();
  }

  forget() {
    if (loadEdit(this.file)?.text === this.kept) saveEdit(this.file, null);
  }

  showState() {
    if (!this.box.isConnected) return;
    find("#btnEditSave").textContent = this.isDirty ? t("action-save") : t("editor-saved");
    find("#editConflict").hidden = this.isSaving || (this.versionOnDisk === this.version && Boolean(this.version));
  }

  async save() {
    if (this.isSaving) return;
    const request = { path: this.path, content: this.box.value, version: this.version };
    this.isSaving = true;
    try {
      const saved = await this.api("file/save", request).catch((error) => this.#overwrite(error, request));
      if (saved) [this.saved, this.version] = [request.content, saved.version];
      await refresh();
    } finally {
      this.isSaving = false;
      this.keep();
    }
  }

  /**
   * @param {unknown} error
   * @param {object} request
   */
  async #overwrite(error, request) {
    if (!(error instanceof ApiError) || (error.code !== "file_changed" && error.status !== 404)) throw error;
    await refresh();
    const version = this.versionOnDisk;
    if (error.status !== 404 && !version) throw error;
    const question = version
      ? { title: t("editor-overwrite-title"), message: t("editor-overwrite-note", { path: this.path }), confirmLabel: t("editor-overwrite") }
      : { title: t("editor-recreate-title"), message: t("editor-recreate-note", { path: this.path }), confirmLabel: t("action-create") };
    if (!(await confirmDialog({ ...question, danger: Boolean(version) }))) return null;
    if (version) return this.api("file/save", { ...request, version });
    await this.api("file/create", request);
    await refresh();
    return { version: this.versionOnDisk };
  }

  /** @param {string} [mode] */
  async leave(mode) {
    const question = { title: t("editor-discard-title"), message: t("editor-discard-note", { path: this.path }), confirmLabel: t("editor-discard"), danger: true };
    if (this.isDirty && !(await confirmDialog(question))) return;
    this.forget();
    show({ name: "file", path: this.path, mode: mode ?? (loadEdit(this.file) ? "source" : undefined) }, false);
  }
}

/** @param {HTMLTextAreaElement} box */
function begin(box) {
  const old = reloading?.file === box.dataset.file ? reloading : null;
  [current, reloading] = [new Editor(box), null];
  const caret = old?.box.selectionStart ?? 0;
  box.setSelectionRange(caret, caret);
  box.scrollTop = Number(old?.box.dataset.scroll ?? 0);
  // Someone who is typing a message keeps the keyboard.
  if (!old || panel.contains(document.activeElement)) box.focus({ preventScroll: true });
  return current;
}

views.addEventListener("draw", () => {
  const box = /** @type {HTMLTextAreaElement | null} */ (panel.querySelector(".editor"));
  if (!box) {
    if (view.name !== "file" || view.mode || !loadEdit(find("#panelBody").dataset.file ?? "")) return;
    toast(t("editor-restored"));
    return void show({ ...view, mode: "edit" }, false);
  }
  const editor = current?.box === box ? current : begin(box);
  if (!editor.isDirty && !editor.isSaving && editor.versionOnDisk && editor.versionOnDisk !== editor.version) {
    box.dataset.scroll = String(box.scrollTop);
    reloading = editor;
    return void show(view, false);
  }
  editor.showState();
});

panel.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !current?.box.isConnected) return;
  event.preventDefault();
  find("#btnEditSave").click();
});
onClick("#btnEditSave", () => attempt(() => current?.save()));
onClick("#btnEditDone", () => current?.leave());
onClick("#btnEditReload", () => current?.leave("edit"));
