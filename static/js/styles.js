// The styles of a part that loads when it is first needed.
import { find } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const added = new Map();

/**
 * Adds a stylesheet once, after the app's own and before an extension's. Resolves when it has arrived or failed.
 * @param {URL} url
 */
export function addStyles({ href }) {
  if (!added.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    added.set(href, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    find('script[src$="/htmx.min.js"]').before(link);
  }
  return added.get(href);
}
