// Setting, changing and removing the password.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { field, openForm, refresh } from "./forms.js";

/** @type {Record<string, {title: string, verb: string, fields: string[], note: string, done: string}>} */
const ACTIONS = {
  set: { title: "Set a password", verb: "Set password", fields: ["new", "again"], note: "Use at least 8 characters.", done: "Password set." },
  change: { title: "Change the password", verb: "Change", fields: ["current", "new", "again"], note: "Every other device will be signed out.", done: "Password changed." },
  remove: { title: "Remove the password", verb: "Remove", fields: ["current"], note: "Every other device will be signed out.", done: "Password removed." },
};
const LAST_WAY_IN = "This turns the login off. Anyone on the server's machine can then use the agent, and your other devices cannot.";

const dialog = /** @type {HTMLDialogElement} */ (find("#passwordDialog"));

onClick("[data-password]", ({ dataset }) => {
  const { title, verb, fields, note, done } = ACTIONS[dataset.password ?? ""];
  const isRemoval = !fields.includes("new");
  for (const input of dialog.querySelectorAll("input")) {
    input.disabled = !fields.includes(input.name);
    /** @type {HTMLElement} */ (input.parentElement).hidden = input.disabled;
  }
  find("h2", dialog).textContent = title;
  find("#passwordNote").textContent = "isLast" in dataset ? LAST_WAY_IN : note;
  find(".primary", dialog).textContent = verb;
  find(".primary", dialog).classList.toggle("danger", isRemoval);

  openForm(dialog, async () => {
    const [current, chosen, again] = ["current", "new", "again"].map((name) => field(dialog, name).value);
    if (chosen !== again) throw new Error("The two new passwords differ.");
    if (!isRemoval && chosen.trim().length < field(dialog, "new").minLength) throw new Error("Spaces at the ends do not count, so this is too short.");
    const change = isRemoval ? { _clear_password: true } : { _set_password: chosen };
    const { auth_enabled: isOn } = await fetchJson("api/settings", { ...change, _current_password: current });
    dialog.close();
    // The page's CSRF token belongs to its login, which has just begun or ended.
    if (isOn !== Boolean(window.__HERMES_CONFIG__.csrfToken)) return location.reload();
    toast(done);
    await refresh();
  });
});

dialog.addEventListener("close", () => dialog.open || /** @type {HTMLFormElement} */ (find("form", dialog)).reset());
