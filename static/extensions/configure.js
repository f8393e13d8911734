// The handlers behind the Configure buttons in Settings.
import { contained, news } from "./faults.js";

/** @type {Map<string, {configure: Hermes.Configure}>} */
const handlers = new Map();

/** @param {string} id */
export function canConfigure(id) {
  return handlers.has(id);
}

/**
 * @param {string} id
 * @param {Hermes.Configure} configure
 */
export function registerConfigure(id, configure) {
  if (typeof configure !== "function" || handlers.has(id)) return null;
  const own = { configure };
  handlers.set(id, own);
  news.dispatchEvent(new Event("change"));
  return () => handlers.get(id) === own && handlers.delete(id) && news.dispatchEvent(new Event("change"));
}

/**
 * @param {string} id
 * @param {HTMLButtonElement} opener
 */
export function runConfigure(id, opener) {
  let isOver = false;
  const restoreFocus = () => {
    if (isOver) return;
    isOver = true;
    opener.disabled = false;
    opener.focus();
  };
  opener.disabled = true;
  const called = contained(id, () => ({ result: /** @type {any} */ (handlers.get(id)?.configure({ opener, restoreFocus })) }));
  if (!called) restoreFocus();
  else if (typeof called.result?.then === "function") contained(id, () => Promise.resolve(called.result).finally(restoreFocus));
}
