// Choosing the agent's default model.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { screen } from "../js/screen.js";
import { ask } from "./controls.js";
import { view } from "./index.js";
import { beforeModelChange } from "./pinning.js";
import { chosenIn, field, forget, onDrawn, onSubmit, proceed } from "./provider-forms.js";

/**
 * The page's only way to change it.
 * @param {string} provider
 * @param {string} model
 * @returns {Promise<boolean>} false if the user thought better of it
 */
async function changeDefaultModel(provider, model) {
  const costQuestion = find("#costQuestion");
  const question = view.querySelector(`#forgetQuestion:not([data-provider="${CSS.escape(provider)}"]), #replaceQuestion`);
  if (question instanceof HTMLElement && !(await ask(question))) return false;
  if (!(await beforeModelChange(model, provider))) return false;
  const { ok, confirm_message: message } = await fetchJson("api/default-model", { provider, model, confirm_expensive_model: false });
  if (ok) return true;
  if (!(await ask(costQuestion, { message }))) return false;
  await fetchJson("api/default-model", { provider, model });
  return true;
}

function showNameField() {
  if (view.querySelector("#modelForm")) field("modelName").disabled = !("other" in chosenIn("modelChoice").dataset);
}

onSubmit("modelForm", async (form) => {
  const option = chosenIn("modelChoice");
  const [provider, model] = [option.parentElement?.dataset.provider ?? "", option.dataset.model ?? field("modelName").value];
  if (!option.defaultSelected && !(await changeDefaultModel(provider, model))) return;
  forget(form);
  await proceed({ step: "finish" });
  // A select that was touched no longer follows its markup.
  if (form.isConnected) form.reset();
  showNameField();
  if (screen !== "setup") toast(form.dataset.done ?? "");
});

view.addEventListener("input", showNameField);
onDrawn(showNameField);
