// What the forms of Providers and of the first run share. Their words come with the markup.
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { openPanel, screen } from "../js/screen.js";
import { drawn, refresh, view } from "./index.js";

/**
 * What was typed or chosen and is not saved yet, by field. It stays in memory, since it can be a key.
 * @type {Map<string, string>}
 */
const typed = new Map();
let way = "";

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (find(`#${id}`, view));

/** @param {string} id of a select */
export const chosenIn = (id) => /** @type {HTMLSelectElement} */ (find(`#${id}`, view)).selectedOptions[0];

/** @param {() => void} handle */
export function onDrawn(handle) {
  for (const name of ["providers", "setup"]) drawn.addEventListener(name, handle);
}

/**
 * Runs once at a time. A failure shows in the form, which keeps what was typed.
 * @param {string} id
 * @param {(form: HTMLFormElement, button: HTMLButtonElement) => Promise<unknown>} work
 */
export function onSubmit(id, work) {
  view.addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.id !== id) return;
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    find(".form-error", form).replaceChildren();
    await work(form, /** @type {HTMLButtonElement} */ (event.submitter)).catch((error) => showFailure(id, error.message));
    form.ariaBusy = null;
  });
}

/**
 * @param {string} id of a form, which may have been left in the meantime
 * @param {string} cause
 */
export function showFailure(id, cause) {
  const place = view.querySelector(`#${id} .form-error`);
  if (place?.parentElement?.getClientRects().length) place.textContent = cause;
  else toast(cause, { tone: "error" });
}

/** @param {HTMLFormElement} form */
export function forget(form) {
  for (const { id } of form.elements) typed.delete(id);
  // The panel may have been left and opened again while the form was being saved.
  for (const input of document.getElementById(form.id)?.querySelectorAll("input") ?? []) input.value = input.defaultValue;
}

/**
 * The first run goes on to its next step, and the panel shows the change.
 * @param {Record<string, string>} next
 */
export function proceed(next) {
  return screen === "setup" ? openPanel(`manage/setup?${new URLSearchParams(next)}`) : refresh();
}

/**
 * @param {string} id
 * @param {string} value
 */
export function enter(id, value) {
  if (field(id).type === "radio") field(id).checked = true;
  else field(id).value = value;
  field(id).dispatchEvent(new Event("input", { bubbles: true }));
}

view.addEventListener("input", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (!input.closest(".providers")) return;
  if (input.name === "way") way = input.id;
  else typed.set(input.id, input.value);
});

onDrawn(() => {
  for (const [id, value] of [[way, ""], ...typed]) {
    const element = document.getElementById(id);
    const isGone = element instanceof HTMLSelectElement && ![...element.options].some((option) => option.value === value);
    if (element && !isGone) enter(id, value);
  }
  // A morph can take the chosen way out of the list.
  if (view.querySelector("#wayKey") && !view.querySelector('[name="way"]:checked')) enter("wayKey", "");
});
