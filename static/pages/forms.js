// What the forms of the Settings screen share.
import { fetchMarkup } from "../js/api.js";
import { find } from "../js/dom.js";

/** Draws the screen anew from the server. */
export async function refresh() {
  const template = Object.assign(document.createElement("template"), { innerHTML: await fetchMarkup("ui/settings/access") });
  const focused = document.activeElement?.closest("#access [id]")?.id;
  find("#access").replaceWith(template.content);
  const place = focused ? document.getElementById(focused) : null;
  (place?.querySelector("button") ?? place)?.focus();
}

/**
 * @param {Element} dialog
 * @param {string} name
 * @returns {HTMLInputElement}
 */
export const field = (dialog, name) => find(`[name=${name}]`, dialog);

/**
 * Opens a dialog with an empty form. While `submit` throws, it shows the cause and keeps what was typed.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<unknown>} submit
 */
export function openForm(dialog, submit) {
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  const error = find(".form-error", form);
  let isBusy = false;
  form.reset();
  error.textContent = "";
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    error.textContent = "";
    await submit().catch(({ message }) => (error.textContent = message));
    isBusy = false;
  };
  dialog.showModal();
}
