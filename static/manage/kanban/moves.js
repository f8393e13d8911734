// Moves a card, and says where it ended up. The list of columns is the way to do it without dragging.
import { confirmDialog, toast } from "../../js/dialogs.js";
import { find, ignoreRepeatClicks, onClick } from "../../js/dom.js";
import { refresh } from "../index.js";
import { panel, write } from "./panel.js";

/** @typedef {{card?: string, at?: string, title?: string}} Card the data of a tile, or of an open card */

/** The ids of the cards that are on their way. */
export const moving = new Set();
/** The card that the list is open for. @type {Card} */
let chosen = {};

const list = () => /** @type {HTMLDialogElement} */ (find("#kanbanMove"));
const choices = () => /** @type {HTMLElement[]} */ ([...list().querySelectorAll(".kanban-choice:not([hidden])")]);

/**
 * @param {string | undefined} text
 * @param {Record<string, string | undefined>} values
 */
const fill = (text, values) => (text ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");

/**
 * @param {HTMLElement} destination a column, or its place in the list
 * @param {Card} card
 */
export function accepts(destination, { at = "" }) {
  return (destination.dataset.sources ?? "").split(" ").includes(at);
}

/**
 * The server decides, and words a refusal.
 * @param {Card} card
 * @param {string} status
 * @param {string} [reason] for a block
 * @returns {Promise<boolean>} false if the user thought better of it. Rejects with a refusal
 */
export async function move({ card: id, at, title }, status, reason) {
  const dialog = list();
  const { stopTitle = "", stopMessage = "", stop = "" } = dialog.dataset;
  const choice = dialog.querySelector(`[data-move-to="${status}"]`);
  const isAllowed = choice instanceof HTMLElement && accepts(choice, { at });
  if (moving.has(id)) return false;
  if (isAllowed && at === "running" && !(await confirmDialog({ title: stopTitle, message: stopMessage, confirmLabel: stop, danger: true }))) return false;
  const tile = document.getElementById(`card-${id}`);
  if (isAllowed && tile) document.querySelector(`#lane-${status} ul`)?.append(tile);
  moving.add(id);
  try {
    const { task } = await write("PATCH", `tasks/${id}`, { status, block_reason: reason || undefined });
    if (dialog.isConnected) tell(title, status, task);
    return true;
  } finally {
    await refresh();
    moving.delete(id);
  }
}

/**
 * @param {string | undefined} title
 * @param {string} wanted
 * @param {{status: string, assignee: string | null}} task
 */
function tell(title, wanted, { status, assignee }) {
  const { moved, diverted, willRun } = list().dataset;
  const column = document.querySelector(`#kanbanPanel .kanban-status[data-status="${status}"]`)?.textContent ?? status;
  const words = fill(status === wanted ? moved : diverted, { title, column });
  // A toast is read out too. It is kept for what the eye would not expect.
  if (status === "ready" && assignee) toast(`${words} ${fill(willRun, { profile: assignee })}`);
  else if (status !== wanted || status === "archived") toast(words);
  else find("#kanbanSaid").textContent = words;
}

/**
 * @param {Card} card
 * @param {string} status
 */
export async function moveOrExplain(card, status) {
  await move(card, status).catch((error) => toast(error.message, { tone: "error" }));
  if (document.activeElement === document.body) document.getElementById(`move-${card.card}`)?.focus();
}

onClick("#kanbanPanel [data-choose-lane]", (button) => {
  chosen = { .../** @type {HTMLElement} */ (button.closest("[data-card]")).dataset };
  find("#kanbanMoveTitle").textContent = fill(list().dataset.heading, chosen);
  find(".form-error", list()).replaceChildren();
  for (const choice of /** @type {NodeListOf<HTMLElement>} */ (list().querySelectorAll(".kanban-choice"))) {
    choice.hidden = choice.dataset.moveTo === chosen.at;
    choice.ariaDisabled = String(!accepts(choice, chosen));
  }
  list().showModal();
  // The likeliest move is to the next column.
  const onward = list().querySelector('.kanban-choice[hidden] ~ [aria-disabled="false"]');
  if (onward instanceof HTMLElement) onward.focus();
});

// The list may open under the pointer, and Unblock takes the place of Block.
ignoreRepeatClicks("#kanbanPanel [data-move-to], #kanbanBlock");

onClick("#kanbanPanel [data-move-to]", (button) => {
  const status = button.dataset.moveTo ?? "";
  const error = find(".form-error", list());
  if (!list().open) return void moveOrExplain({ ...panel()?.dataset }, status);
  if (button.ariaDisabled === "true") return void move(chosen, status).then(() => list().close(), ({ message }) => (error.textContent = message));
  list().close();
  moveOrExplain(chosen, status);
});

document.addEventListener("keydown", (event) => {
  if (!(event.target instanceof HTMLElement && event.target.matches(".kanban-choice"))) return;
  const at = choices().indexOf(event.target);
  const place = { ArrowDown: (at + 1) % choices().length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (place === undefined) return;
  event.preventDefault();
  choices().at(place)?.focus();
});
