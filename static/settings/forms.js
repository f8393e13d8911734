// What the forms of Settings share.
import { fetchMarkup } from "../js/api.js";
import { find } from "../js/dom.js";
import { parse } from "../js/patch.js";
import { t } from "../js/words.js";

/** Fires "draw" when a part of Settings has new markup. */
export const parts = new EventTarget();

/** @param {Element} next takes its namesake's place, apart from what that has loaded or been given since */
export function replaceGroup(next) {
  const shown = find(`#${next.id}`);
  for (const kept of shown.querySelectorAll("[data-kept]")) find(`#${kept.id}`, next).replaceWith(kept);
  shown.replaceWith(next);
}

/** Draws a group anew from the server, and keeps the focus in its place. */
export async function refresh(group = "access") {
  const [next] = parse(await fetchMarkup(`ui/settings/${group}`));
  const focused = document.activeElement?.closest(`#${group} [id]`)?.id;
  replaceGroup(next);
  parts.dispatchEvent(new CustomEvent("draw", { detail: next }));
  const place = focused ? document.getElementById(focused) : null;
  /** @type {HTMLElement | null} */ (place?.querySelector("button:not([hidden])") ?? place)?.focus({ preventScroll: true });
}

/**
 * A row that only says something.
 * @param {string} text
 * @param {string} [tone]
 */
export function noteRow(text, tone = "") {
  return Object.assign(document.createElement("li"), { className: `note-row ${tone}`, textContent: text });
}

/**
 * Fills a list from the address in its `data-source`, or says why it cannot.
 * @param {HTMLElement} list
 */
export async function fill(list) {
  if (!list.children.length) list.append(noteRow(t("loading")));
  list.replaceChildren(...(await fetchMarkup(list.dataset.source ?? "").then(parse, ({ message }) => [noteRow(message)])));
  parts.dispatchEvent(new CustomEvent("draw", { detail: list }));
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
