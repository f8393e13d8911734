// Settings: drawing it each time it opens, and going to a place in it.
import { fetchMarkup } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, isTouchOnly } from "../js/dom.js";
import { closeDrawer } from "../js/frame.js";
import { parse } from "../js/patch.js";
import { leaveScreen } from "../js/screen.js";
import { addStyles } from "../styles.js";
import { fill, parts, replaceGroup } from "./forms.js";

const view = find("#settings");
/** The page came with it. */
let isFresh = view.children.length > 0;
/** @type {Promise<unknown>} */
let drawing = Promise.resolve();

async function draw() {
  // Hidden meanwhile, since a control would not save yet.
  view.ariaBusy = "true";
  const styles = document.getElementById("settingsStyles") ?? addStyles(new URL("settings.css", import.meta.url));
  const [markup] = await Promise.all([isFresh ? null : fetchMarkup("ui/settings"), styles]);
  if (markup !== null && !view.children.length) view.append(...parse(markup));
  else if (markup !== null) update(parse(markup));
  isFresh = false;
  // They look for their elements as they load.
  await import("./behaviours.js");
  view.ariaBusy = null;
  parts.dispatchEvent(new CustomEvent("draw", { detail: view }));
  for (const list of view.querySelectorAll("[data-source]:not([hidden])")) fill(/** @type {HTMLElement} */ (list));
}

/**
 * Another device may have changed any of it. The agent's lists stay the same elements, which extensions watch.
 * @param {Element[]} next
 */
function update(next) {
  for (const group of next.flatMap((part) => [...part.querySelectorAll(".settings-group:not(#agent)")])) replaceGroup(group);
}

/**
 * @param {string} place the id of a group or of one setting, or empty
 * @param {boolean} isOpening
 */
export async function open(place, isOpening) {
  try {
    if (isOpening || isFresh) drawing = draw();
    await drawing;
  } catch (error) {
    leaveScreen();
    return toast(/** @type {Error} */ (error).message, { tone: "error" });
  }
  closeDrawer();
  const search = /** @type {HTMLInputElement} */ (find("#settingsSearch"));
  const target = view.querySelector(`#${CSS.escape(place || "-")}`);
  if (target || isOpening) search.value = "";
  search.dispatchEvent(new Event("input"));
  if (target instanceof HTMLElement) goTo(target);
  else if (!view.contains(document.activeElement) && !document.querySelector("dialog[open]")) (isTouchOnly.matches ? find("#btnLeaveSettings") : search).focus();
}

/** @param {HTMLElement} target */
function goTo(target) {
  const isGroup = target.matches(".settings-group");
  const control = isGroup ? null : (target.querySelector("[type=radio]:checked") ?? target.querySelector("input, select, button, a, summary"));
  if (!control) target.tabIndex = -1;
  /** @type {HTMLElement} */ (control ?? target).focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches("li") ? "center" : "start" });
  if (!isGroup) target.classList.add("found");
  target.addEventListener("animationend", () => target.classList.remove("found"), { once: true });
}
