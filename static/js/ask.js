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

const askDialog = /** @type {HTMLDialogElement} */ (find("#askDialog"));
const answerField = /** @type {HTMLInputElement} */ (find("#askText"));
const suggestions = new OptionList(find("#askOptions"), answerField);
/** @type {Question["folders"]} */
let folders;

/**
 * The dialog stays open, with the text and the cause, while `save` throws.
 * @param {Question} question
 * @param {(text: string) => Promise<unknown>} save
 */
export function ask(question, save) {
  const [error, button] = [find(".form-error", askDialog), /** @type {HTMLButtonElement} */ (find("#askButton"))];
  find("#askTitle").textContent = question.title;
  find("#askNote").textContent = question.note ?? "";
  button.textContent = question.saveLabel;
  error.textContent = "";
  find("form", askDialog).onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    await save(answerField.value).then(() => askDialog.close(), ({ message }) => (error.textContent = message));
    button.disabled = false;
  };
  answerField.value = question.text ?? "";
  folders = question.folders;
  suggestions.fill([]);
  askDialog.showModal();
  // A new name usually keeps its extension.
  if (!folders) answerField.setSelectionRange(0, answerField.value.lastIndexOf(".") > 0 ? answerField.value.lastIndexOf(".") : answerField.value.length);
  suggestAnswers();
}

async function suggestAnswers() {
  const text = answerField.value;
  const found = (await folders?.(text).catch(() => [])) ?? [];
  if (answerField.value !== text || !folders) return;
  const name = (/** @type {string} */ path) => path.split("/").findLast(Boolean) ?? path;
  suggestions.fill(found.map((path) => ({ value: path, icon: "folder", label: name(path), hint: path })));
}

onClick("#askOptions [role=option]", ({ dataset }) => {
  answerField.value = `${dataset.value?.replace(/\/$/, "")}/`;
  answerField.focus();
  suggestions.fill([]);
  suggestAnswers();
});

answerField.addEventListener("input", suggestAnswers);
answerField.addEventListener("keydown", (event) => {
  if (isImeKey(event) || suggestions.list.hidden || suggestions.move(event)) return;
  const completes = event.key === "Tab" && !event.shiftKey && !/(^|\/)$/.test(answerField.value);
  const chosen = completes ? (suggestions.active ?? suggestions.shown[0]) : ["Enter", "Tab"].includes(event.key) && suggestions.active;
  if (!chosen) return;
  event.preventDefault();
  chosen.click();
});
