// The Chats part of the Settings screen: preferences that save as they change, and shared links.
import { fetchJson } from "../js/api.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";

for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-preference]"))) {
  const property = control.type === "checkbox" ? "checked" : "value";
  let saved = control[property];
  control.addEventListener("change", async () => {
    const wanted = control[property];
    if (!control.reportValidity()) return;
    try {
      await fetchJson("api/settings", { [control.id]: wanted });
      saved = wanted;
      toast("Saved.");
    } catch (error) {
      Object.assign(control, { [property]: saved });
      toast(/** @type {Error} */ (error).message);
    }
  });
}

onClick("[data-unshare]", async (button) => {
  const row = /** @type {HTMLElement} */ (button.closest("li"));
  const message = `The link to “${find("bdi", row).textContent}” stops working at once, and for good.`;
  if (!(await confirmDialog({ title: "Stop sharing?", message, confirmLabel: "Stop sharing", danger: true }))) return;
  await fetchJson(`ui/unshare?token=${row.dataset.token}`, {}).then(() => row.remove(), (error) => toast(error.message));
});
