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
  const fitsBelow = anchor.bottom + menu.offsetHeight + 2 * MARGIN_PX < innerHeight;
  menu.style.top = `${Math.max(MARGIN_PX, fitsBelow ? anchor.bottom + MARGIN_PX : anchor.top - menu.offsetHeight - MARGIN_PX)}px`;
  menu.style.left = `${Math.max(MARGIN_PX, anchor.right - menu.offsetWidth)}px`;
  find("button:not([hidden])", menu).focus();
}

for (const menu of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".menu"))) {
  menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
}
