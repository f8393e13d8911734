// Prompts that are kept on the server, to put in the message box again.
import { fetchJson } from "./api.js";
import { addToDraft, box } from "./composer.js";
import { find, onClick } from "./dom.js";
import { t } from "./words.js";

const promptsDialog = /** @type {HTMLDialogElement} */ (find("#promptsDialog"));
const saveForm = /** @type {HTMLFormElement} */ (find("#savePrompt"));
const template = /** @type {HTMLTemplateElement} */ (find("#savedPrompt"));

/** @param {Promise<unknown>} [change] */
async function drawAfter(change) {
  const error = find(".form-error", promptsDialog);
  error.textContent = "";
  try {
    await change;
    const { prompts } = await fetchJson("api/prompts");
    find("#savedPrompts").replaceChildren(...prompts.map(row));
    saveForm.hidden = !box.value.trim() || prompts.some((/** @type {{text: string}} */ { text }) => text === box.value.trim());
    find("#promptsNote").textContent = box.value.trim() ? "" : t("prompts-how");
  } catch (failure) {
    error.textContent = /** @type {Error} */ (failure).message;
  }
}

/** @param {{id: string, label: string, text: string}} prompt */
function row({ id, label, text }) {
  const item = find("li", /** @type {DocumentFragment} */ (template.content.cloneNode(true)));
  find("strong", item).textContent = label;
  find("small", item).textContent = label === text ? "" : text;
  find(".use-prompt", item).onclick = () => {
    promptsDialog.close();
    addToDraft(text);
  };
  Object.assign(find(".icon-btn", item), { ariaLabel: t("prompts-delete", { name: label }), onclick: () => drawAfter(fetchJson("api/prompts", { id }, undefined, "DELETE")) });
  return item;
}

onClick("#btnSavedPrompts", async () => {
  saveForm.reset();
  await drawAfter();
  promptsDialog.showModal();
});

saveForm.addEventListener("submit", (event) => {
  event.preventDefault();
  drawAfter(fetchJson("api/prompts", { text: box.value, label: new FormData(saveForm).get("label") }));
});
