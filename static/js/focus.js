// When an update takes away the control that has the focus, the focus goes to the nearest thing and not to the top of the page.
import { find, isTouchOnly } from "./dom.js";

const CONTROLS = "a[href], button:not(:disabled), input:not(:disabled), select, textarea, summary, [tabindex='0']";
const UPDATED = "#messages, #dock, #composerWrap, #library, #spacesPanel, #settings, #manage";

/** @type {{element: Element, region: Element, neighbours: Element[]} | null} */
let last = null;

document.addEventListener("focusin", ({ target }) => {
  const element = /** @type {Element} */ (target);
  const region = element.closest(UPDATED);
  const neighbours = [];
  for (let part = element; region && part !== region; part = part.parentElement ?? region) {
    neighbours.push(part, part.nextElementSibling, part.previousElementSibling);
  }
  last = region && { element, region, neighbours: neighbours.filter((part) => part !== null) };
});
// A click on nothing in particular gives the focus up on purpose.
document.addEventListener("pointerdown", () => (last = null));

/** @param {NonNullable<typeof last>} lost */
function successor({ element, region, neighbours }) {
  // The next card's buttons must never get a key that was meant for the last one.
  if (region.matches("#dock, #composerWrap")) return find(isTouchOnly.matches ? "#messages" : "#msg");
  const places = [element.id ? document.getElementById(element.id) : null, ...neighbours, region];
  const controls = places.flatMap((place) => (place?.isConnected ? [place, ...place.querySelectorAll(CONTROLS)] : []));
  return /** @type {HTMLElement | undefined} */ (controls.find((control) => control.matches(CONTROLS) && control.getClientRects().length));
}

new MutationObserver(() => {
  const lost = last;
  if (!lost || lost.element.isConnected) return;
  last = null;
  if (document.activeElement === document.body) successor(lost)?.focus({ preventScroll: true });
}).observe(find(".layout"), { childList: true, subtree: true });
