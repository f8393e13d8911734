// A dialog that asks for one line, such as a name or a folder, and can complete it.
import { find, isImeKey, onClick } from "./dom.js";
import { OptionList } from "./options.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} saveLabel
 * @property {string} [text] to start from
 * @property {string} [note]
 * @property {(text: string) => Promise<string[]>} [folders] those that go on from the text
 */

const dialog = /** @type {HTMLDialogElement} */ (find("#askDialog"));
const field = /** @type {HTMLInputElement} */ (find("#askText"));
const options = new OptionList(find("#askOptions"), field);
/** @type {Question["folders"]} */
let folders;

/**
 * The dialog stays open, with the text and the cause, while `save` throws.
 * @param {Question} question
 * @param {(text: string) => Promise<unknown>} save
 */
export function ask(question, save) {
  const [error, button] = [find(".form-error", dialog), /** @type {HTMLButtonElement} */ (find("#askButton"))];
  find("#askTitle").textContent = question.title;
  find("#askNote").textContent = question.note ?? "";
  button.textContent = question.saveLabel;
  error.textContent = "";
  find("form", dialog).onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    await save(field.value).then(() => dialog.close(), ({ message }) => (error.textContent = message));
    button.disabled = false;
  };
  field.value = question.text ?? "";
  folders = question.folders;
  options.fill([]);
  dialog.showModal();
  // A new name usually keeps its extension.
  if (!folders) field.setSelectionRange(0, field.value.lastIndexOf(".") > 0 ? field.value.lastIndexOf(".") : field.value.length);
  suggest();
}

async function suggest() {
  const text = field.value;
  const found = (await folders?.(text).catch(() => [])) ?? [];
  if (field.value !== text || !folders) return;
  const name = (/** @type {string} */ path) => path.split("/").findLast(Boolean) ?? path;
  options.fill(found.map((path) => ({ value: path, icon: "folder", label: name(path), hint: path })));
}

onClick("#askOptions [role=option]", ({ dataset }) => {
  field.value = `${dataset.value?.replace(/\/$/, "")}/`;
  field.focus();
  options.fill([]);
  suggest();
});

field.addEventListener("input", suggest);
field.addEventListener("keydown", (event) => {
  if (isImeKey(event) || options.list.hidden || options.move(event)) return;
  const completes = event.key === "Tab" && !event.shiftKey && !/(^|\/)$/.test(field.value);
  const chosen = completes ? (options.active ?? options.shown[0]) : ["Enter", "Tab"].includes(event.key) && options.active;
  if (!chosen) return;
  event.preventDefault();
  chosen.click();
});
