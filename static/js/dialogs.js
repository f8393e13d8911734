import { find, onClick } from "./dom.js";
import { t } from "./words.js";

const TOAST_MS = 3000;
const TOAST_MS_PER_CHARACTER = 40;

const confirmation = /** @type {HTMLDialogElement} */ (find("#confirmDialog"));
let toastTimer = 0;
/** The last rewrite that Escape closed, which comes back if the same text is edited again. */
let abandoned = { of: "", text: "" };

/**
 * Asks, with the focus on Cancel.
 * @param {{title: string, message: string, confirmLabel: string, cancelLabel?: string, danger?: boolean}} question
 * @param {AbortSignal} [moot] withdraws the question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, message, confirmLabel, cancelLabel = t("action-cancel"), danger = false }, moot) {
  find("#confirmTitle").textContent = title;
  find("#confirmMessage").textContent = message;
  find("#confirmCancel").textContent = cancelLabel;
  find("#confirmButton").textContent = confirmLabel;
  find("#confirmButton").classList.toggle("danger", danger);
  confirmation.returnValue = "";
  confirmation.showModal();
  const withdraw = () => confirmation.close();
  moot?.addEventListener("abort", withdraw);
  return new Promise((resolve) => {
    confirmation.onclose = () => {
      moot?.removeEventListener("abort", withdraw);
      resolve(confirmation.returnValue === "yes");
    };
  });
}

/**
 * Edits a text. The dialog stays open, with the text, until `save` succeeds or the user gives up.
 * @param {{title: string, text: string, note: string, saveLabel: string}} subject
 * @param {(text: string) => Promise<unknown>} save resolves to something truthy on success
 */
export function editDialog({ title, text, note, saveLabel }, save) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#editDialog"));
  const box = /** @type {HTMLTextAreaElement} */ (find("#editText"));
  find("#editTitle").textContent = title;
  find("#editNote").textContent = note;
  find("#editButton").textContent = saveLabel;
  find(".form-error", dialog).textContent = "";
  find("form", dialog).onsubmit = async (event) => {
    event.preventDefault();
    if (await save(box.value)) dialog.close();
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) find("#editButton").click();
  };
  dialog.oncancel = () => (abandoned = { of: text, text: box.value });
  box.value = abandoned.of === text ? abandoned.text : text;
  abandoned = { of: "", text: "" };
  dialog.showModal();
}

/**
 * @param {string} text
 * @param {{duration?: number, tone?: string}} [manner] the tone is `success`, `warning` or `error`
 */
export function toast(text, { duration = TOAST_MS + text.length * TOAST_MS_PER_CHARACTER, tone = "" } = {}) {
  const element = find("#toast");
  element.textContent = text;
  element.dataset.kind = tone;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), duration);
}

/** For a script that could not be fetched. */
export function sayNotLoaded() {
  toast(t("part-not-loaded"));
}

onClick("dialog [data-cancel]", (button) => button.closest("dialog")?.close());
