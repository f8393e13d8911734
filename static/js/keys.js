// Shortcuts for the whole page. None of them answers an approval.
import { find } from "./dom.js";
import { closeDrawer, toggleList } from "./frame.js";
import { openChat } from "./navigation.js";
import { focusSearch } from "./search.js";
import { endSelection, isSelecting } from "./selection.js";
import { state } from "./state.js";

/** @param {number} step */
function openNeighbour(step) {
  const ids = [...document.querySelectorAll(".session-item")].map((row) => row.getAttribute("data-sid"));
  const id = ids[ids.indexOf(state.chat) + step];
  if (!id) return;
  openChat(id);
  // Not the message box, where the next j or k would be typed.
  find(`#chat-${id} a`).focus();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey, target }) {
  const isTyping = target instanceof HTMLElement && (target.matches("input, textarea, select") || target.isContentEditable);
  const isCommand = ctrlKey || metaKey;
  if (altKey || document.querySelector("dialog[open], :popover-open")) return undefined;
  if (isCommand && key === "/") return () => find("#msg").focus();
  if (isCommand && key === "b" && !shiftKey) return toggleList;
  if (isCommand && shiftKey && key.toLowerCase() === "f") return focusSearch;
  if (isTyping || shiftKey) return undefined;
  if (isCommand) return key === "k" ? () => openChat(null) : undefined;
  if (key === "Escape") return isSelecting() ? endSelection : closeDrawer;
  return key === "j" || key === "k" ? () => openNeighbour(key === "j" ? 1 : -1) : undefined;
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
