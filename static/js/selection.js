// Selecting several chats in the list, to file or delete them together.
import { find, onClick } from "./dom.js";
import { act, archive, chatOf, move, remove } from "./filing.js";
import { list, shownView } from "./views.js";
import { t } from "./words.js";

const library = find("#library");
const all = /** @type {HTMLInputElement} */ (find("#selectAll"));
/** @type {Set<string | undefined>} */
let selected = new Set();
/** @type {string | undefined} */
let lastClicked;

export function isSelecting() {
  return library.classList.contains("selecting");
}

export function endSelection() {
  library.classList.remove("selecting");
  selected.clear();
  drawSelection();
}

function chatRows() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".session-item")]);
}

function chosen() {
  return chatRows().filter((row) => selected.has(row.dataset.sid));
}

function drawSelection() {
  const count = chosen().length;
  for (const row of chatRows()) /** @type {HTMLInputElement} */ (find(".session-check", row)).checked = selected.has(row.dataset.sid);
  all.checked = count > 0 && count === chatRows().length;
  all.indeterminate = count > 0 && !all.checked;
  find("#selectionCount").textContent = t("selection-count", { count });
  for (const button of library.querySelectorAll("[data-bulk]")) button.toggleAttribute("disabled", !count);
  const archiving = find("[data-bulk=archive]");
  archiving.title = archiving.ariaLabel = shownView() === "archived" ? t("filing-unarchive") : t("filing-archive");
}

onClick("#menuSelect", () => {
  /** @type {HTMLFormElement} */ (find("#searchForm")).reset();
  library.classList.add("selecting");
  drawSelection();
  all.focus();
});
onClick("#btnEndSelection", endSelection);

// Before the link's own handler, which would open the chat.
onClick(
  ".selecting .session-item",
  (row, event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    event.stopPropagation();
    const ids = chatRows().map(({ dataset }) => dataset.sid);
    const [here, there] = [ids.indexOf(row.dataset.sid), event.shiftKey ? ids.indexOf(lastClicked) : -1];
    const change = selected.has(row.dataset.sid) ? "delete" : "add";
    for (const id of there < 0 ? [ids[here]] : ids.slice(Math.min(here, there), Math.max(here, there) + 1)) selected[change](id);
    lastClicked = row.dataset.sid;
    drawSelection();
  },
  { capture: true },
);

all.addEventListener("change", () => {
  selected = new Set(all.checked ? chatRows().map(({ dataset }) => dataset.sid) : []);
  drawSelection();
});

onClick("[data-bulk]", ({ dataset: { bulk } }) => {
  const chats = chosen().map(chatOf);
  if (bulk === "move") return move(chats, endSelection);
  endSelection();
  if (bulk === "delete") remove(chats);
  else if (shownView() === "archived") act("unarchive", chats);
  else archive(chats);
});

list.addEventListener("drawn", () => isSelecting() && drawSelection());
list.addEventListener("change", () => selected.clear());
