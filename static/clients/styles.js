/**
 * Adds a stylesheet of this folder, after the app's own and before an extension's.
 * @param {string} name
 */
export function addStyles(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(name, import.meta.url).href });
  document.querySelector('script[src$="/theme.js"]')?.after(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}
