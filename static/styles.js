// The styles of a part that loads when it is first needed. It imports nothing, since it may run before the page has a body.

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
    document.querySelector('script[src$="/theme.js"]')?.before(link);
  }
  return added.get(href);
}
