import { find } from "./dom.js";

const MARGIN_PX = 4;

/**
 * Opens a menu beside its button, or closes it.
 * @param {HTMLElement} menu
 * @param {HTMLElement} button
 * @param {Event} click
 */
export function toggleMenu(menu, button, click) {
  // Opened here rather than by the button, because it must be showing to be measured.
  click.preventDefault();
  if (!menu.togglePopover()) return;
  const anchor = button.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const lowest = innerHeight - height - MARGIN_PX;
  const top = [anchor.bottom + MARGIN_PX, anchor.top - height - MARGIN_PX].find((y) => y >= MARGIN_PX && y <= lowest);
  // With room neither below nor above, it must still not cover its button, or a second tap would choose.
  const beside = anchor.right + width + 2 * MARGIN_PX < innerWidth ? anchor.right + MARGIN_PX : anchor.left - width - MARGIN_PX;
  menu.style.top = `${top ?? Math.max(MARGIN_PX, lowest)}px`;
  menu.style.left = `${Math.max(MARGIN_PX, top === undefined ? beside : anchor.right - width)}px`;
  find("button:not([hidden])", menu).focus();
}

/**
 * @param {HTMLElement} menu
 * @param {KeyboardEvent} event
 */
function moveFocus(menu, event) {
  const items = /** @type {HTMLElement[]} */ ([...menu.querySelectorAll("button:not([hidden])")]);
  const at = items.findIndex((item) => item === document.activeElement);
  const place = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  if (place === undefined) return;
  event.preventDefault();
  items.at(place)?.focus();
}

for (const menu of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".menu"))) {
  menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
  menu.addEventListener("keydown", (event) => moveFocus(menu, event));
  menu.addEventListener("focusout", ({ relatedTarget: next }) => next instanceof Element && !next.closest(".menu, [popovertarget]") && menu.hidePopover());
}
