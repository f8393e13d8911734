// Applies the server's updates by morphing, so that selection, focus and open rows survive them.
import { find } from "./dom.js";
import { messages, scrollToEnd, whileFollowing } from "./scroll.js";
import { setState } from "./state.js";

/**
 * @typedef {object} Splice In the element at `path` under `#root`, the children from `from` on become `html`.
 * @property {string} root
 * @property {number[]} path
 * @property {number} from
 * @property {string} html
 *
 * @typedef {object} Update
 * @property {string} cursor
 * @property {string} version
 * @property {import("./state.js").PageState | null} state
 * @property {string[]} parts elements that replace their namesakes
 * @property {boolean} isReset whether `rows` are the whole transcript
 * @property {string} rows
 * @property {Splice[]} splices
 */

/** Fires "before" and "after" with each element that is morphed. */
export const morphs = new EventTarget();

/** @type {HtmxInternals} */
let internals;

htmx.registerExtension("hermes-morph", {
  init(api) {
    internals = api;
  },
  htmx_before_morph_node(_, { oldNode, newNode }) {
    // What is static holds typed text, or has loaded its own content.
    if (newNode.hasAttribute("data-keep") || (newNode.hasAttribute("data-static") && oldNode.id === newNode.id)) return false;
    editTextsInPlace(oldNode, newNode);
    return true;
  },
});

/** @param {Update} update */
export function applyUpdate(update) {
  whileFollowing(() => {
    for (const part of update.parts.flatMap(parse)) replace(find(`#${part.id}`), part);
    if (update.isReset) messages.replaceChildren();
    for (const row of update.rows ? parse(update.rows) : []) replaceOrAppend(row);
    for (const splice of update.splices) applySplice(splice);
    if (update.state) setState(update.state);
  });
  if (update.isReset) {
    messages.classList.remove("loading");
    scrollToEnd();
  }
}

/** @param {Element} row */
function replaceOrAppend(row) {
  const shown = document.getElementById(row.id);
  if (shown) return replace(shown, row);
  messages.append(row);
  htmx.process(row);
}

/** @param {Splice} splice */
function applySplice({ root, path, from, html }) {
  const parent = path.reduce((element, index) => element.children[index], /** @type {Element} */ (find(`#${root}`)));
  const elements = parse(html);
  while (parent.children.length > from + elements.length) parent.lastElementChild?.remove();
  elements.forEach((element, offset) => {
    const shown = parent.children[from + offset];
    if (shown) morph(shown, element);
    else parent.append(element);
  });
}

/**
 * @param {Element} shown
 * @param {Element} next
 */
export function replace(shown, next) {
  morph(shown, next);
  htmx.process(shown);
}

/**
 * @param {Element} shown
 * @param {Element} next
 */
function morph(shown, next) {
  const fragment = document.createDocumentFragment();
  fragment.append(next);
  morphs.dispatchEvent(new CustomEvent("before", { detail: shown }));
  // Most updates only lengthen a run of text.
  if (holdsOnlyText(shown) && holdsOnlyText(next) && shown.cloneNode().isEqualNode(next.cloneNode())) editTextsInPlace(shown, next);
  else internals.morph(shown, fragment, false);
  morphs.dispatchEvent(new CustomEvent("after", { detail: shown }));
}

/** @param {Element} element */
function holdsOnlyText(element) {
  return element.childNodes.length === 1 && element.firstChild instanceof Text;
}

/**
 * A morph overwrites a changed text, which drops any selection in it. Editing only its end does not.
 * @param {Element} shown
 * @param {Element} next
 */
function editTextsInPlace(shown, next) {
  for (let a = shown.firstChild, b = next.firstChild; a && b; a = a.nextSibling, b = b.nextSibling) {
    if (!(a instanceof Text && b instanceof Text) || a.data === b.data) continue;
    const [before, after] = [a.data, b.data];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    a.replaceData(same, before.length - same, after.slice(same));
  }
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}
