// What the panels' controls share. Their words come with the markup.
import { confirmDialog } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { screen } from "../js/screen.js";
import { field, openForm } from "../settings/forms.js";
import { act, refresh } from "./index.js";

/**
 * Asks in the words of an element's `data-title` or title, its `data-message` and its `data-confirm`.
 * @param {HTMLElement} element
 * @param {{message?: string, danger?: boolean}} [more]
 */
export function ask(element, more) {
  const { title = element.title, message = "", confirm: confirmLabel = "" } = element.dataset;
  return confirmDialog({ title, message, confirmLabel, ...more });
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} work
 */
export async function actOnceConfirmed(button, work) {
  return (await ask(button, { danger: true })) && act(button, work);
}

/**
 * Opens a dialog's form with these values. Once `submit` has worked, it closes and the panel is drawn anew.
 * @param {string} selector
 * @param {Record<string, string>} values
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 */
export function editInDialog(selector, values, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (find(selector));
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  openForm(dialog, () => act(form, () => submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)))).then(() => dialog.close())));
  for (const [name, value] of Object.entries(values)) field(form, name).value = value;
}

/** @param {Element} control the name of the row that it is in */
export const nameOf = (control) => control.closest("[data-name]")?.getAttribute("data-name") ?? "";

/**
 * Draws a panel anew, or has `update` see to it, for as long as it is in sight.
 * @param {string} name
 * @param {number} pauseMs
 * @param {() => unknown} [update]
 */
export async function keepFresh(name, pauseMs, update = refresh) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (screen === name && !document.hidden) await update();
  }
}
