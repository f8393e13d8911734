// What the panels' controls share. Their words come with the markup.
import { confirmDialog } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { screen } from "../js/screen.js";
import { act, refresh } from "./index.js";

/**
 * Asks first, in the words of the button's title, `data-message` and `data-confirm`.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} work
 */
export async function actOnceConfirmed(button, work) {
  const { message = "", confirm: confirmLabel = "" } = button.dataset;
  return (await confirmDialog({ title: button.title, message, confirmLabel, danger: true })) && act(button, work);
}

/**
 * Opens a dialog's form, which stays open until `submit` has worked.
 * @param {string} selector
 * @param {Record<string, string>} values
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 */
export function openForm(selector, values, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (find(selector));
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  form.reset();
  find(".form-error", form).textContent = "";
  for (const [name, value] of Object.entries(values)) /** @type {HTMLInputElement} */ (find(`[name=${name}]`, form)).value = value;
  form.onsubmit = (event) => {
    event.preventDefault();
    act(form, () => submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)))).then(() => dialog.close()));
  };
  dialog.showModal();
}

/** @param {Element} control the name of the row that it is in */
export const nameOf = (control) => control.closest("[data-name]")?.getAttribute("data-name") ?? "";

/**
 * Draws a panel anew for as long as it is in sight.
 * @param {string} name
 * @param {number} pauseMs
 * @param {() => boolean} [isWanted]
 */
export async function keepFresh(name, pauseMs, isWanted = () => true) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (screen === name && !document.hidden && isWanted()) await refresh();
  }
}
