// Getting to a card: the choice of board, the filters and the arrow keys.
import { toast } from "../../js/dialogs.js";
import { drawn, refresh, view } from "../index.js";
import { go, panel, setInAddress, write } from "./panel.js";

const TYPING_PAUSE_MS = 250;

let typing = 0;
/** The card that was open last, which has the focus back on the board. */
let lastCard = "";

view.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.id === "kanbanArchived") filter("archived", target.checked ? "1" : "");
  if (target.id !== "kanbanFind") return;
  clearTimeout(typing);
  typing = setTimeout(() => target.isConnected && filter("find", target.value), TYPING_PAUSE_MS);
});

/**
 * @param {string} name
 * @param {string} value
 */
function filter(name, value) {
  if (!panel()) return;
  setInAddress(name, value);
  refresh();
}

view.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || target.id !== "kanbanBoard") return;
  const board = target.value;
  await write("POST", `boards/${board}/switch`).catch((error) => toast(error.message, { tone: "error" }));
  if (!panel()) return;
  await go({ board });
  document.getElementById("kanbanBoard")?.focus();
});

drawn.addEventListener("kanban", () => {
  const { board, card = "" } = panel()?.dataset ?? {};
  // From here on the panel stays with this board, whichever becomes the agent's current one.
  if (board) setInAddress("board", board);
  if (!card && document.activeElement === view) document.getElementById(`open-${lastCard}`)?.focus();
  lastCard = card;
});

view.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const tile = target.closest(".kanban-card");
  if (!tile || !event.key.startsWith("Arrow") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const tiles = [...view.querySelectorAll(".kanban-card")];
  const lists = [...new Set(tiles.map(({ parentElement }) => parentElement))];
  const step = ["ArrowDown", "ArrowRight"].includes(event.key) ? 1 : -1;
  const beside = lists[lists.indexOf(tile.parentElement) + step];
  const row = [...(tile.parentElement?.children ?? [])].indexOf(tile);
  const next = ["ArrowUp", "ArrowDown"].includes(event.key) ? tiles[tiles.indexOf(tile) + step] : (beside?.children[row] ?? beside?.lastElementChild);
  /** @type {HTMLElement | null | undefined} */ (next?.querySelector(target.localName))?.focus();
});
