// Local storage can be blocked or full. The page then still works, and forgets on reload.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 */
export function remember(key, value) {
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== null) unsaved.set(key, value);
  }
}

/** @param {string} start */
export function keysStarting(start) {
  try {
    return [...new Set([...unsaved.keys(), ...Object.keys(localStorage)])].filter((key) => key.startsWith(start));
  } catch {
    return [...unsaved.keys()].filter((key) => key.startsWith(start));
  }
}

/**
 * The same for this tab alone.
 * @param {string} key
 */
export function recallHere(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function rememberHere(key, value) {
  try {
    sessionStorage.setItem(key, value);
  } catch {
    // It only decides what shows after a reload.
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}
