// The editors of memory and skills. What is typed stays, for this tab, with the text that it began from, so the server can keep what the agent wrote since.
import { ApiError } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, isImeKey, onClick } from "../js/dom.js";
import { recallHere, rememberHere } from "../js/storage.js";
import { act, refresh, view } from "./index.js";

/**
 * @typedef {object} Editor
 * @property {() => string} read
 * @property {(text: string) => void} fill
 * @property {(text: string, base: string) => Promise<unknown>} save
 * @property {() => void} [onSaved]
 */

/** @type {WeakMap<HTMLFormElement, Editor & {base: string, untouched: string}>} */
const editors = new WeakMap();

/** @param {HTMLFormElement} form */
const keyOf = (form) => `hermes-lore-draft:${form.dataset.draft}`;
/** @param {HTMLFormElement} form */
const theirText = (form) => find(".theirs", form.parentElement ?? view).dataset.text ?? "";
/** @param {HTMLFormElement} form */
const fieldsOf = (form) => [...form.querySelectorAll("input")].filter(({ name }) => name);
/** @param {Element} control */
const formOf = (control) => /** @type {HTMLFormElement} */ (find("form", control.closest(".lore-editor") ?? view));

/**
 * Call it after each drawing. A form with nothing unsaved takes the agent's present text.
 * @param {HTMLFormElement} form
 * @param {Editor} editor
 */
export function attach(form, editor) {
  if (editors.has(form)) return void (form.classList.contains("unsaved") || takeTheirs(form));
  const draft = recallHere(keyOf(form));
  const state = { ...editor, base: "", untouched: "" };
  editors.set(form, state);
  const { text, base, fields } = draft ? JSON.parse(draft) : { text: null, base: theirText(form), fields: [] };
  start(form, base);
  if (text !== null) editor.fill(text);
  fieldsOf(form).forEach((field, index) => (field.value = fields[index] ?? ""));
  noteChange(form);
  form.addEventListener("input", () => noteChange(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(form);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isImeKey(event)) form.requestSubmit();
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} base
 */
function start(form, base) {
  const editor = editors.get(form);
  if (!editor) return;
  // Filling it anew would take the focus and the caret.
  if (!base || editor.read() !== base) editor.fill(base);
  Object.assign(editor, { base, untouched: editor.read() });
}

/** @param {HTMLFormElement} form */
function noteChange(form) {
  const editor = editors.get(form);
  if (!editor) return;
  const text = editor.read();
  const fields = fieldsOf(form).map(({ value }) => value);
  const isUnsaved = form.classList.toggle("unsaved", text !== editor.untouched || fields.some(Boolean));
  if (!isUnsaved) form.classList.remove("clashed");
  rememberHere(keyOf(form), isUnsaved ? JSON.stringify({ text, base: editor.base, fields }) : "");
}

/** @param {HTMLFormElement} form */
function takeTheirs(form) {
  start(form, theirText(form));
  for (const field of fieldsOf(form)) field.value = "";
  find(".form-error", form).replaceChildren();
  noteChange(form);
}

/** @param {HTMLFormElement} form */
async function save(form) {
  const editor = editors.get(form);
  if (!editor) return;
  const text = editor.read();
  const isSaved = await act(form, async () => {
    try {
      await editor.save(text, editor.base);
    } catch (error) {
      if (error instanceof ApiError && error.code === "file_changed") {
        await refresh();
        form.classList.add("clashed");
      }
      throw error;
    }
    // Whatever was typed during the request is an edit of what has just been saved.
    Object.assign(editor, { base: text, untouched: text });
    for (const field of fieldsOf(form)) field.value = "";
    form.classList.remove("clashed");
    keepFocusIn(form);
    noteChange(form);
  });
  if (!isSaved) return;
  toast(form.dataset.saved ?? "", { tone: "success" });
  if (form.isConnected) editor.onSaved?.();
}

/**
 * The buttons go away once nothing is unsaved.
 * @param {HTMLFormElement} form
 */
function keepFocusIn(form) {
  if (!form.parentElement?.querySelector("button:focus")) return;
  form.tabIndex = -1;
  form.focus({ preventScroll: true });
}

onClick("[data-take-theirs]", (control) => {
  const form = formOf(control);
  keepFocusIn(form);
  takeTheirs(form);
});

onClick("[data-keep-mine]", (button) => {
  const form = formOf(button);
  Object.assign(editors.get(form) ?? {}, { base: theirText(form) });
  save(form);
});
