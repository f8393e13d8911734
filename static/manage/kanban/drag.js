// Drags a card to another column: with a mouse by any part of it, and with a finger by its grip, so that the rest still scrolls.
import { view } from "../index.js";
import { accepts, moveOrExplain } from "./moves.js";

const START_DISTANCE_PX = 6;
const EDGE_PX = 56;
const MAX_SCROLL_STEP_PX = 14;

/**
 * It holds a copy of the tile, because an update that was under way may replace the tile itself.
 * @type {{card: import("./moves.js").Card, tile: HTMLElement, start: PointerEvent, last: PointerEvent, copy?: HTMLElement} | null}
 */
let drag = null;
/** The click that ends a drag must not open the card. */
let hasDragged = false;

export const isDragging = () => drag !== null;
const lanes = () => /** @type {HTMLElement[]} */ ([...view.querySelectorAll(".kanban-lane")]);

/** @param {PointerEvent} event */
function laneAt({ clientX, clientY }) {
  return /** @type {HTMLElement | null | undefined} */ (document.elementFromPoint(clientX, clientY)?.closest(".kanban-lane"));
}

/** @param {NonNullable<typeof drag>} held */
function lift(held) {
  const { left, top, width } = held.tile.getBoundingClientRect();
  const copy = (held.copy = /** @type {HTMLElement} */ (held.tile.cloneNode(true)));
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  copy.classList.add("carried");
  copy.inert = true;
  Object.assign(copy.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  document.body.append(copy);
  view.setPointerCapture(held.start.pointerId);
  hasDragged = true;
  follow(held);
}

/** @param {NonNullable<typeof drag>} held */
function follow(held) {
  if (held !== drag || !held.copy) return;
  const { card, start, last } = held;
  const target = laneAt(last);
  held.copy.style.translate = `${last.clientX - start.clientX}px ${last.clientY - start.clientY}px`;
  document.getElementById(`card-${card.card}`)?.classList.add("lifted");
  for (const lane of lanes()) {
    lane.classList.toggle("refusing", lane.dataset.lane !== card.at && !accepts(lane, card));
    lane.classList.toggle("targeted", lane === target && lane.dataset.lane !== card.at);
  }
  const { top, right, bottom, left } = view.getBoundingClientRect();
  view.scrollBy(0, scrollStep(last.clientY, top, bottom));
  document.getElementById("kanbanLanes")?.scrollBy(scrollStep(last.clientX, left, right), 0);
  requestAnimationFrame(() => follow(held));
}

/**
 * Grows as the pointer nears either end.
 * @param {number} position
 * @param {number} from
 * @param {number} to
 */
function scrollStep(position, from, to) {
  const depth = Math.max(0, position - (to - EDGE_PX)) - Math.max(0, from + EDGE_PX - position);
  return Math.max(-1, Math.min(1, depth / EDGE_PX)) * MAX_SCROLL_STEP_PX;
}

function letGo() {
  drag?.copy?.remove();
  drag = null;
  for (const marked of view.querySelectorAll(".lifted, .refusing, .targeted")) marked.classList.remove("lifted", "refusing", "targeted");
}

addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return;
  letGo();
  hasDragged = false;
  const target = /** @type {Element} */ (event.target);
  const tile = target.closest(".kanban-card");
  if (!(tile instanceof HTMLElement) || event.button !== 0 || (event.pointerType !== "mouse" && !target.closest(".kanban-grip"))) return;
  drag = { card: { ...tile.dataset }, tile, start: event, last: event };
});

addEventListener("pointermove", (event) => {
  if (!drag || event.pointerId !== drag.start.pointerId) return;
  drag.last = event;
  if (!drag.copy && Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) > START_DISTANCE_PX) lift(drag);
});

addEventListener("pointerup", (event) => {
  if (!drag || event.pointerId !== drag.start.pointerId) return;
  const { card, copy } = drag;
  const status = laneAt(event)?.dataset.lane;
  letGo();
  if (copy && status && status !== card.at) moveOrExplain(card, status);
});

addEventListener("pointercancel", letGo);
addEventListener("blur", letGo);

addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !drag) return;
    event.preventDefault();
    letGo();
  },
  { capture: true },
);

addEventListener(
  "click",
  (event) => {
    if (!hasDragged || !event.detail) return;
    hasDragged = false;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
