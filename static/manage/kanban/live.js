// Keeps an open board or card up to date while its tab is in view.
import { fetchJson, fetchMarkup } from "../../js/api.js";
import { keepFresh } from "../controls.js";
import { refresh, view } from "../index.js";
import { isDragging } from "./drag.js";
import { moving } from "./moves.js";
import { panel } from "./panel.js";

const POLL_MS = 2000;
/** A board's new name, or a new board, does not change the stamp. */
const MAX_AGE_MS = 30_000;

let drawnAt = Date.now();

function isInUse() {
  return isDragging() || moving.size > 0 || view.matches('[aria-busy], :has(form[aria-busy="true"], select:active)');
}

async function poll() {
  const shown = panel();
  if (!shown?.dataset.stamp || isInUse()) return;
  const stamp = await fetchMarkup(`ui/manage/kanban/stamp${location.search}`).catch(() => "");
  if (shown !== panel() || isInUse()) return;
  const notice = document.getElementById("kanbanOffline");
  const warning = stamp ? "" : (notice?.dataset.text ?? "");
  if (notice && notice.textContent !== warning) notice.textContent = warning;
  // A run's log grows without any event.
  const isStale = stamp !== shown.dataset.stamp || shown.dataset.at === "running" || Date.now() - drawnAt > MAX_AGE_MS;
  if (!(stamp ? isStale : await isBoardGone(shown))) return;
  const focused = document.activeElement?.id ?? "";
  await refresh();
  drawnAt = Date.now();
  if (document.activeElement === document.body) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Any other failure leaves what is showing in its place.
 * @param {HTMLElement} shown
 */
async function isBoardGone(shown) {
  const listing = await fetchJson("api/kanban/boards").catch(() => null);
  return listing?.boards.every((/** @type {{slug: string}} */ { slug }) => slug !== shown.dataset.board);
}

keepFresh("kanban", POLL_MS, poll);
