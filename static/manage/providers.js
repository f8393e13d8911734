// Adding and removing providers.
import "./default-model.js";
import "./device-login.js";
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { actOnceConfirmed, ask } from "./controls.js";
import { act, view } from "./index.js";
import { chosenIn, enter, field, forget, onDrawn, onSubmit, proceed } from "./provider-forms.js";

/** @param {HTMLElement} button */
const providerOf = (button) => button.closest("li")?.dataset.provider ?? "";

function showKeyPage() {
  if (!view.querySelector("#keyForm")) return;
  const { page = "" } = chosenIn("keyProvider").dataset;
  Object.assign(find("#keyPage"), { href: page, hidden: !page });
}

onSubmit("keyForm", async (form) => {
  const [{ value: provider, dataset }, key] = [chosenIn("keyProvider"), field("keyText").value.trim()];
  // The API takes a blank key as the wish to remove the saved one.
  field("keyText").value = key;
  if (!form.reportValidity() || ("saved" in dataset && !(await ask(form)))) return;
  const { verified } = await fetchJson("api/providers", { provider, api_key: key, verify: true });
  forget(form);
  form.reset();
  toast((verified ? form.dataset.done : form.dataset.unchecked) ?? "");
  await proceed({ step: "model", provider });
});

onSubmit("serverForm", async (form) => {
  const { provider } = await fetchJson("api/providers/server", { base_url: field("serverAddress").value, api_key: field("serverKey").value });
  forget(form);
  toast(form.dataset.done ?? "");
  await proceed({ step: "model", provider });
});

onClick("[data-new-key]", (button) => {
  enter("wayKey", "");
  enter("keyProvider", providerOf(button));
  field("keyText").focus();
});

onClick("[data-remove-provider]", async (button) => {
  const provider = providerOf(button);
  if (await actOnceConfirmed(button, () => fetchJson("api/providers/delete", { provider }))) view.focus({ preventScroll: true });
});

onClick("#btnRefreshModels", async (button) => {
  if (await act(button, () => fetchJson("api/models/refresh", {}))) toast(button.dataset.done ?? "");
});

onClick("#btnCheckAgent", (button) => act(button, () => fetchJson("api/connection")));

view.addEventListener("input", showKeyPage);
onDrawn(showKeyPage);
