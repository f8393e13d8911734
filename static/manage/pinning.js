// The agent skips a task with no model of its own once the default model changes. This asks first, and offers to pin them.
import { fetchJson, fetchMarkup } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { parse } from "../js/patch.js";
import { loadStyles } from "./index.js";

/**
 * Call it before changing the default model. It asks only if a task would stop.
 * @param {string} model
 * @param {string | null} [provider] none if it stays
 * @returns {Promise<boolean>} false if the user cancelled
 */
export async function beforeModelChange(model, provider) {
  const question = fetchMarkup(`ui/manage/tasks/pinning?${new URLSearchParams({ model, provider: provider ?? "" })}`);
  // A list of tasks that cannot be read must not keep anyone from choosing a model.
  const [markup] = await Promise.all([question.catch((error) => toast(error.message, { tone: "warning" })), loadStyles("tasks.css")]);
  if (!markup) return true;
  const dialog = /** @type {HTMLDialogElement} */ (parse(markup)[0]);
  const ids = [...dialog.querySelectorAll("[data-job]")].map((row) => row.getAttribute("data-job"));
  /** @type {HTMLFormElement} */
  const form = find("form", dialog);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const choice = new FormData(form).get("choice");
    form.ariaBusy = "true";
    try {
      if (choice !== "leave") await fetchJson("api/crons/pin", { job_ids: ids, ...(choice === "move" && { model, provider }) });
      dialog.close("yes");
    } catch (error) {
      find(".form-error", form).textContent = /** @type {Error} */ (error).message;
    }
    form.ariaBusy = null;
  };
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  dialog.remove();
  return dialog.returnValue === "yes";
}
