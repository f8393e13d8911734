// Setting, changing and removing the password.
import { markPlace } from "../js/address.js";
import { fetchJson, whileLoginChanges } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { t } from "../js/words.js";
import { field, openForm, refresh } from "./forms.js";

/** @type {Record<string, {title: string, verb: string, fields: string[], note: string, done: string}>} */
const ACTIONS = {
  set: { title: t("access-set-password"), verb: t("password-set-verb"), fields: ["new", "again"], note: t("password-minimum"), done: t("password-set") },
  change: { title: t("password-change-title"), verb: t("access-change"), fields: ["current", "new", "again"], note: t("password-signs-out"), done: t("password-changed") },
  remove: { title: t("password-remove-title"), verb: t("action-remove"), fields: ["current"], note: t("password-signs-out"), done: t("password-removed") },
};

const dialog = /** @type {HTMLDialogElement} */ (find("#passwordDialog"));

onClick("[data-password]", ({ dataset }) => {
  const { title, verb, fields, note, done } = ACTIONS[dataset.password ?? ""];
  const isRemoval = !fields.includes("new");
  for (const input of dialog.querySelectorAll("input")) {
    input.disabled = !fields.includes(input.name);
    /** @type {HTMLElement} */ (input.parentElement).hidden = input.disabled;
  }
  find("h2", dialog).textContent = title;
  find("#passwordNote").textContent = "isLast" in dataset ? t("password-last-way-in") : note;
  find(".primary", dialog).textContent = verb;
  find(".primary", dialog).classList.toggle("danger", isRemoval);

  openForm(dialog, async () => {
    const [current, chosen, again] = ["current", "new", "again"].map((name) => field(dialog, name).value);
    if (chosen !== again) throw new Error(t("password-differ"));
    if (!isRemoval && chosen.trim().length < field(dialog, "new").minLength) throw new Error(t("password-too-short"));
    const change = isRemoval ? { _clear_password: true } : { _set_password: chosen };
    const { auth_enabled: isOn } = await whileLoginChanges(fetchJson("api/settings", { ...change, _current_password: current }));
    dialog.close();
    markPlace("access");
    // The page's CSRF token belongs to its login, which has just begun or ended.
    if (isOn !== Boolean(window.__HERMES_CONFIG__.csrfToken)) return location.reload();
    toast(done);
    await refresh();
  });
});

dialog.addEventListener("close", () => dialog.open || /** @type {HTMLFormElement} */ (find("form", dialog)).reset());
