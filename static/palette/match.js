// Matching what was typed, whatever its case, accents and order of words.

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();

/**
 * @param {string} typed
 * @param {string} label
 * @param {string} [context] other words that it can be found by
 * @returns {number} higher for a better match, and 0 for none
 */
export function matchRank(typed, label, context = "") {
  const [wanted, name] = [folded(typed), folded(label)];
  const hasAll = (/** @type {string} */ text) => wanted.split(/\s+/).every((word) => text.includes(word));
  if (name === wanted) return 5;
  if (name.startsWith(wanted)) return 4;
  if (name.includes(` ${wanted}`)) return 3;
  return hasAll(name) ? 2 : Number(hasAll(`${name} ${folded(context)}`));
}
