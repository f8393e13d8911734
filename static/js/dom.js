/**
 * The element that the page's template guarantees.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * Handles clicks on anything that matches `selector`, now or later.
 * @param {string} selector
 * @param {(element: HTMLElement, event: MouseEvent) => void} handle
 * @param {AddEventListenerOptions} [options]
 */
export function onClick(selector, handle, options) {
  document.addEventListener(
    "click",
    (event) => {
      const element = event.target instanceof Element ? event.target.closest(selector) : null;
      if (element instanceof HTMLElement) handle(element, event);
    },
    options,
  );
}

/**
 * Drops the second half of a double click, for controls whose place another can take in between.
 * @param {string} selector
 */
export function ignoreRepeatClicks(selector) {
  onClick(selector, (_, event) => event.detail > 1 && event.stopPropagation(), { capture: true });
}

/**
 * Whether a key belongs to an input method's composition.
 * @param {KeyboardEvent} event
 */
export function isImeKey(event) {
  // Safari ends a composition before the Enter that ended it, and marks that key only by this code.
  return event.isComposing || event.keyCode === 229;
}

/**
 * How many pixels of the element's content lie below its visible part.
 * @param {Element} element
 */
export function distanceToEnd(element) {
  return element.scrollHeight - element.scrollTop - element.clientHeight;
}

/**
 * Handles an htmx event from `element` itself, not from a control inside it.
 * @param {Element} element
 * @param {string} name
 * @param {(context: HtmxContext, event: Event) => void} handle
 */
export function onOwnRequest(element, name, handle) {
  element.addEventListener(name, (event) => {
    if (event.target === element) handle(/** @type {HtmxEvent} */ (event).detail.ctx, event);
  });
}

/**
 * Whether a click on a link means "here", and not in another tab or window.
 * @param {MouseEvent} event
 */
export function isPlainClick({ ctrlKey, metaKey, shiftKey, altKey }) {
  return !(ctrlKey || metaKey || shiftKey || altKey);
}

/** On such a device, focusing a text field covers half the page with a keyboard. */
export const isTouchOnly = matchMedia("(hover: none) and (pointer: coarse)");
