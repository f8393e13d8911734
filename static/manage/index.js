// Shows the panel that the address names. The server draws it, and its controls call the JSON API.
import { fetchMarkup } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { parse, replace } from "../js/patch.js";
import { screen } from "../js/screen.js";
import { addStyles } from "../styles.js";
import { t } from "../js/words.js";

export const view = find("#managePanel");
/** Fires an event with a panel's name each time that panel has been drawn. */
export const drawn = new EventTarget();

let request = new AbortController();

/** @param {string} path */
export function loadStyles(path) {
  return addStyles(new URL(path, import.meta.url));
}

const sharedStyles = Promise.all(["../settings/settings.css", "manage.css"].map(loadStyles));

export async function open() {
  view.ariaBusy = "true";
  await draw(true);
}

/** Draws the open panel anew. It is morphed, so the focus stays, and so does all that is `data-static`. */
export function refresh() {
  return draw(view.ariaBusy !== null);
}

/**
 * @param {boolean} isNewPlace
 * @returns {Promise<void>}
 */
async function draw(isNewPlace) {
  const [name, query] = [screen, location.search];
  if (!view.closest(".showing-manage")) return;
  request.abort();
  const { signal } = (request = new AbortController());
  try {
    const [[next]] = await Promise.all([fetchMarkup(`ui/manage/${name}${query}`, signal).then(parse), sharedStyles]);
    const { styles = "", scripts = "" } = /** @type {HTMLElement} */ (next).dataset;
    await Promise.all([...(styles.match(/\S+/g) ?? []).map(loadStyles), ...(scripts.match(/\S+/g) ?? []).map((path) => import(`./${path}`))]);
    if (signal.aborted || name !== screen) return;
    // The address moves a moment before its drawing begins, and a panel that was drawn late could move it back.
    if (query !== location.search) return draw(isNewPlace);
    if (isNewPlace || !view.firstElementChild) enter(next);
    else replace(view.firstElementChild, next);
    drawn.dispatchEvent(new Event(name));
  } catch (error) {
    await sharedStyles;
    if (isNewPlace && !signal.aborted) enter(failure(/** @type {Error} */ (error).message));
  }
}

/** @param {Element} panel */
function enter(panel) {
  const focused = document.activeElement?.closest("#managePanel a[id]")?.id;
  view.replaceChildren(panel);
  view.ariaBusy = null;
  view.scrollTop = 0;
  const namesake = focused && document.getElementById(focused);
  if (namesake) namesake.focus();
  else if (!document.activeElement?.closest("#manageNav, dialog[open]") || !document.activeElement.getClientRects().length) view.focus();
}

/** @param {string} cause */
function failure(cause) {
  const [panel] = parse('<div class="report manage"><div class="blank"><i class="icon i-alert"></i><p role="alert"></p><button type="button" class="btn"></button></div></div>');
  find("p", panel).textContent = cause;
  Object.assign(find("button", panel), { textContent: t("manage-again"), onclick: open });
  return panel;
}

/**
 * Runs what a control stands for, once at a time, and draws the panel anew.
 * A failure shows in its form's `.form-error`, with what was typed kept, or else as a toast.
 * @param {HTMLElement} control a button or a form
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} whether it worked
 */
export async function act(control, work) {
  if (control.ariaBusy) return false;
  const error = control.closest("form")?.querySelector(".form-error");
  control.ariaBusy = "true";
  error?.replaceChildren();
  try {
    await work();
    await refresh();
    return true;
  } catch (thrown) {
    const { message } = /** @type {Error} */ (thrown);
    if (error) error.textContent = message;
    else toast(message, { tone: "error" });
    return false;
  } finally {
    control.ariaBusy = null;
  }
}
