// Shortcuts for the whole page. None of them answers an approval.
import { sayNotLoaded } from "./dialogs.js";
import { find, isImeKey, onClick } from "./dom.js";
import { closeDrawer, toggleList } from "./frame.js";
import { openChat } from "./navigation.js";
import { leaveScreen, openSettings, screen } from "./screen.js";
import { focusSearch } from "./search.js";
import { endSelection, isSelecting } from "./selection.js";
import { state } from "./state.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/** A dialog or a menu had the key first, even if it has closed on it since. */
let isCovered = false;

export function showKeys() {
  for (const keys of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-send-key]"))) {
    keys.hidden = !keys.dataset.sendKey?.split(" ").includes(state.sendKey);
  }
  /** @type {HTMLDialogElement} */ (find("#keysDialog")).showModal();
}

/** It opens before its script has arrived, or what is typed meanwhile would go to the message box. */
async function openPalette() {
  const [dialog, field] = [/** @type {HTMLDialogElement} */ (find("#palette")), /** @type {HTMLInputElement} */ (find("#paletteSearch"))];
  let isChosen = false;
  field.value = "";
  field.onkeydown = (event) => void (isChosen ||= event.key === "Enter" && !isImeKey(event));
  dialog.showModal();
  const palette = await import("../palette/index.js").catch(() => {
    dialog.close();
    sayNotLoaded();
  });
  field.onkeydown = null;
  palette?.start(isChosen);
}

function focusComposer() {
  leaveScreen();
  closeDrawer();
  find("#msg").focus();
}

function escape() {
  if (isSelecting()) endSelection();
  else if (screen && !find("#settings").inert) leaveScreen();
  else closeDrawer();
}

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
 * A letter in lower case. In another script it is the Latin one on the same key.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) && /^Key/.test(code) ? code.slice(3).toLowerCase() : key;
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(event) {
  const [key, { ctrlKey, metaKey, altKey, shiftKey, target }] = [keyOf(event), event];
  const isTyping = target instanceof HTMLElement && (target.matches("input:not([type=checkbox], [type=radio]), textarea, select") || target.isContentEditable);
  const isCommand = ctrlKey || metaKey;
  if (altKey || isCovered) return undefined;
  if (isCommand && key === "/") return focusComposer;
  if (isCommand && key === ",") return openSettings;
  // On a Mac, Ctrl+P moves the caret.
  if ((IS_APPLE ? metaKey : ctrlKey) && key === "p" && !shiftKey) return openPalette;
  if (isCommand && key === "b" && !shiftKey) return toggleList;
  if (isCommand && shiftKey && key === "f") return focusSearch;
  if (isTyping) return undefined;
  if (key === "?" && !isCommand) return showKeys;
  if (shiftKey) return undefined;
  if (isCommand) return key === "k" ? () => openChat(null) : undefined;
  if (key === "Escape") return escape;
  return key === "j" || key === "k" ? () => openNeighbour(key === "j" ? 1 : -1) : undefined;
}

function noteCover() {
  const layers = [...document.querySelectorAll("dialog[open], :popover-open, [role=dialog]")];
  isCovered = layers.some((layer) => layer.getClientRects().length && getComputedStyle(layer).visibility === "visible");
}

addEventListener("keydown", noteCover, { capture: true });
document.addEventListener("keydown", (event) => {
  const action = event.defaultPrevented || isImeKey(event) ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

onClick("#btnPalette", openPalette);
onClick("[data-show-keys]", showKeys);
if (IS_APPLE) for (const key of document.querySelectorAll("kbd.command")) key.textContent = "⌘";
