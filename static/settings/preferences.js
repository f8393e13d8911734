// Settings → Chats: preferences that save as they change, and shared links.
import { fetchJson } from "../js/api.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { remember } from "../js/storage.js";
import { t } from "../js/words.js";

/** What the server has for each control. @type {WeakMap<Element, string | boolean>} */
const saved = new WeakMap();
/** One at a time, so that the last change is the one that stays. */
let saving = Promise.resolve();

/** @param {HTMLInputElement | HTMLSelectElement} control */
function drawnValue(control) {
  if (control instanceof HTMLSelectElement) return control.querySelector("[selected]")?.getAttribute("value") ?? "";
  return control.type === "checkbox" ? control.defaultChecked : control.defaultValue;
}

find("#settings").addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (!control.matches("[data-preference]") || !control.reportValidity()) return;
  const property = control.type === "checkbox" ? "checked" : "value";
  const wanted = control[property];
  // The choice beside the message box would outrank it in this browser.
  if (control.id === "default_message_mode") remember("hermes-send-mode", null);
  saving = saving.then(async () => {
    try {
      saved.set(control, (await fetchJson("api/settings", { [control.id]: wanted }))[control.id]);
      toast(t("settings-saved"));
    } catch (error) {
      toast(/** @type {Error} */ (error).message, { tone: "error" });
    }
    if (control[property] === wanted) Object.assign(control, { [property]: saved.get(control) ?? drawnValue(control) });
  });
});

onClick("[data-unshare]", async (button) => {
  const row = /** @type {HTMLElement} */ (button.closest("li"));
  const message = t("shares-stop-note", { title: find("bdi", row).textContent ?? "" });
  if (!(await confirmDialog({ title: t("shares-stop-title"), message, confirmLabel: t("shares-stop"), danger: true }))) return;
  await fetchJson(`ui/unshare?token=${row.dataset.token}`, {}).then(() => row.remove(), (error) => toast(error.message));
});
