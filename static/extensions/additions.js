// A morph makes an element match the server's markup. This puts back what extensions had added to it.
import { find } from "../js/dom.js";
import { morphs } from "../js/patch.js";

const MORPHED = ".msg-row, #sessionList, #listViews, #dock, #composerContext";
/** What the app's own scripts set, and a morph should undo. */
const OUR_CLASSES = /^(active|copied|found|htmx-.*)$/;
const OUR_ATTRIBUTES = /^data-(htmx|lack)/;

/** @typedef {{children: Set<Element>, attributes: Set<string>, classes: Set<string>}} Added */

/** @type {WeakMap<Element, Added>} */
const added = new WeakMap();
/** @type {(() => void)[]} */
let restorers = [];

/** @param {MutationRecord[]} records */
function note(records) {
  for (const { target, addedNodes, attributeName, oldValue } of records) {
    // A reply's text is addressed by position while it streams, so it must stay as the server has it.
    if (!(target instanceof Element) || !target.closest(MORPHED) || target.closest(".prose")) continue;
    const own = added.get(target) ?? { children: new Set(), attributes: new Set(), classes: new Set() };
    added.set(target, own);
    for (const node of addedNodes) if (node instanceof Element) own.children.add(node);
    if (attributeName === "class") {
      for (const name of target.classList) if (!oldValue?.split(/\s+/).includes(name) && !OUR_CLASSES.test(name)) own.classes.add(name);
    } else if (attributeName && /^(data-|style$)/.test(attributeName) && !OUR_ATTRIBUTES.test(attributeName)) own.attributes.add(attributeName);
  }
}

/**
 * Takes the added children out, where the morph would mistake them for its own.
 * @param {Element} element
 * @param {Added} own
 */
function setAside(element, own) {
  const all = [...element.children];
  const children = all.filter((child) => own.children.has(child)).map((child) => ({ child, place: all.indexOf(child) }));
  const attributes = [...element.attributes].filter(({ name }) => own.attributes.has(name)).map(({ name, value }) => [name, value]);
  const classes = [...own.classes].filter((name) => element.classList.contains(name));
  own.children = new Set(children.map(({ child }) => child));
  for (const child of own.children) child.remove();
  return () => {
    for (const { child, place } of children) element.insertBefore(child, element.children[place] ?? null);
    for (const [name, value] of attributes) element.setAttribute(name, value);
    if (classes.length) element.classList.add(...classes);
  };
}

const observer = new MutationObserver(note);
observer.observe(find(".layout"), { subtree: true, childList: true, attributes: true, attributeOldValue: true });

morphs.addEventListener("before", (event) => {
  const { detail: root } = /** @type {CustomEvent<Element>} */ (event);
  note(observer.takeRecords());
  if (root.closest(".prose")) return;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  for (const element of [root, ...root.querySelectorAll(":not(.prose *, .role-icon, .role-icon *)")]) {
    const own = added.get(element);
    if (own && root.contains(element)) restorers.push(setAside(element, own));
  }
  if (focused && !focused.isConnected) restorers.push(() => focused.focus({ preventScroll: true }));
});

morphs.addEventListener("after", () => {
  for (const restore of restorers) restore();
  restorers = [];
  observer.takeRecords();
});
