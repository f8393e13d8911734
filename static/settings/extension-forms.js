// The forms that extensions declare. They save as they change, in this browser.
import { settingsOf } from "../extensions/accessors.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { t } from "../js/words.js";
import { parts } from "./forms.js";

const view = find("#settings");

/**
 * From the form's own schema, so that a bad setting can be undone in safe mode too.
 * @param {Element} control
 */
function settingsFor(control) {
  const id = control.closest("[data-extension]")?.getAttribute("data-extension") ?? "";
  return settingsOf(id, { storage_owned: true, settings_schema: JSON.parse(control.closest("form")?.dataset.schema ?? "[]") });
}

/** @param {Event} [event] */
function showValues(event) {
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (view.querySelectorAll("[data-field]"))) {
    const value = settingsFor(control).get(control.dataset.field ?? "");
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control !== document.activeElement || !event) control.value = String(value);
  }
}

/** @param {boolean} isSaved */
function confirm(isSaved) {
  toast(t(isSaved ? "settings-saved" : "extensions-unsaved"), { tone: isSaved ? "" : "error" });
  showValues();
}

view.addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (!control.dataset.field || !control.reportValidity()) return;
  const value = { checkbox: control.checked, number: control.valueAsNumber }[control.type] ?? control.value;
  confirm(settingsFor(control).set(control.dataset.field, value).ok);
});
view.addEventListener("submit", (event) => /** @type {Element} */ (event.target).matches(".extension-form") && event.preventDefault());
onClick(".extension-form [data-reset]", (button) => confirm(settingsFor(button).clear()));
parts.addEventListener("draw", showValues);
addEventListener("hermes:extension-settings", showValues);
