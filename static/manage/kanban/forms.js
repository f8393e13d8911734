// The panel's forms. What is typed is kept for this tab until it is saved or cancelled.
import { confirmDialog } from "../../js/dialogs.js";
import { find, isImeKey, isTouchOnly, onClick } from "../../js/dom.js";
import { recallHere, rememberHere } from "../../js/storage.js";
import { act, drawn, view } from "../index.js";
import { move } from "./moves.js";
import { go, panel, write } from "./panel.js";

/** @typedef {Record<string, string>} Values */

/** Each form's values as the server drew them. @type {WeakMap<HTMLFormElement, Values>} */
const originals = new WeakMap();

/** @param {HTMLFormElement} form */
const valuesOf = (form) => /** @type {Values} */ (Object.fromEntries(new FormData(form)));
/** @param {HTMLFormElement} form */
const draftKey = (form) => `hermes-kanban-${form.dataset.draft}`;
const blockDialog = () => /** @type {HTMLDialogElement} */ (find("#kanbanBlockDialog"));

/**
 * Only these are sent, so that what the agent has changed in the other fields stays.
 * @param {HTMLFormElement} form
 */
function changesIn(form) {
  return Object.fromEntries(Object.entries(valuesOf(form)).filter(([name, value]) => value !== originals.get(form)?.[name]));
}

/** @param {HTMLFormElement} form */
function forget(form) {
  rememberHere(draftKey(form), "{}");
}

/** Back to the card that the form was for, or else to its board. */
function leaveForm() {
  const card = panel()?.dataset.card;
  return go(card ? { card } : {});
}

/** @type {Record<string, (form: HTMLFormElement, place: DOMStringMap) => Promise<unknown>>} */
const SUBMITS = {
  async kanbanCardForm(form, { card }) {
    const { priority, ...texts } = changesIn(form);
    const fields = { ...texts, priority: priority ? Number(priority) : undefined };
    await (card ? write("PATCH", `tasks/${card}`, fields) : write("POST", "tasks", fields));
    forget(form);
    if (isShowing(form)) await leaveForm();
  },
  async kanbanNewBoard(form) {
    const { board } = await write("POST", "boards", { ...valuesOf(form), switch: true });
    forget(form);
    if (isShowing(form)) await go({ board: board.slug });
  },
  async kanbanEditBoard(form, { board }) {
    await write("PATCH", `boards/${board}`, changesIn(form));
    forget(form);
    if (isShowing(form)) await leaveForm();
  },
  async kanbanComment(form, { card }) {
    const box = /** @type {HTMLTextAreaElement} */ (find("textarea", form));
    const body = box.value;
    await write("POST", `tasks/${card}/comments`, { body });
    // More may have been typed while it was on its way.
    if (box.value.startsWith(body)) box.value = box.value.slice(body.length);
    keep(form);
  },
  async kanbanBlockForm(form, card) {
    const dialog = blockDialog();
    if (!(await move(card, "blocked", valuesOf(form).reason))) return;
    forget(form);
    form.reset();
    dialog.close();
    document.getElementById(`move-${card.card}`)?.focus();
  },
};

/** @param {HTMLFormElement} form */
function isShowing(form) {
  return Boolean(panel()?.contains(form));
}

/** @param {HTMLFormElement} form */
function keep(form) {
  rememberHere(draftKey(form), JSON.stringify(changesIn(form)));
  const lane = form.querySelector('[name="status"] :checked:not(:first-child)');
  form.querySelector("#kanbanLaneNote")?.replaceChildren(lane?.getAttribute("data-hint") ?? "");
}

/** @param {Event} event */
function formOf({ target }) {
  return /** @type {HTMLFormElement | null} */ (/** @type {Element} */ (target).closest("#kanbanPanel form"));
}

drawn.addEventListener("kanban", () => {
  for (const form of panel()?.querySelectorAll("form") ?? []) {
    if (originals.has(form)) continue;
    originals.set(form, valuesOf(form));
    for (const [name, value] of Object.entries(JSON.parse(recallHere(draftKey(form)) ?? "{}"))) {
      Object.assign(form.elements.namedItem(name) ?? {}, { value });
    }
    keep(form);
    if (form.matches(".panel") && !isTouchOnly.matches) find("input", form).focus();
  }
});

view.addEventListener("input", (event) => {
  const form = formOf(event);
  if (form) keep(form);
});

view.addEventListener("submit", (event) => {
  const form = formOf(event);
  if (!form) return;
  event.preventDefault();
  act(form, () => SUBMITS[form.id](form, { ...panel()?.dataset }));
});

view.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isImeKey(event)) formOf(event)?.requestSubmit();
});

onClick("#kanbanPanel [data-discard]", (_, event) => {
  forget(/** @type {HTMLFormElement} */ (formOf(event)));
  leaveForm();
});

onClick("#kanbanBlock", () => blockDialog().showModal());

onClick("#kanbanArchiveBoard", async (button) => {
  const label = button.textContent ?? "";
  if (!(await confirmDialog({ title: label, message: button.dataset.message ?? "", confirmLabel: label, danger: true }))) return;
  act(button, async () => go({ board: (await write("DELETE", `boards/${panel()?.dataset.board}`)).current }));
});
