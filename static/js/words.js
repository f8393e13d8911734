// The interface's text, from the catalogue that the server chose for this page.

const { lang } = document.documentElement;
const script = (/** @type {string} */ tag) => new Intl.Locale(tag).maximize().baseName.split("-").slice(0, 2).join("-");

/** The page's language, with the browser's region if it has one: dates in Britain are not written as in America. */
export const locale = navigator.languages.find((tag) => /^[a-z]{2,3}(-[a-z\d]{2,4})*$/i.test(tag) && script(tag) === script(lang)) ?? lang;

const plurals = new Intl.PluralRules(lang);

/**
 * A message, as plain text. Its id must stand whole and in double quotes in a script, or it is not sent to the page.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  return format(window.__HERMES_WORDS__[id], values);
}

/**
 * @param {WordsPart[]} parts
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
function format(parts, values) {
  const pieces = parts.map((part) => {
    if (typeof part === "string") return part;
    const { name, forms } = part;
    if (!(name in values)) throw new Error(`A message lacks its ${name}`);
    const value = values[name];
    return forms ? format(forms[value] ?? forms[typeof value === "number" ? plurals.select(value) : "*"] ?? forms["*"], values) : value;
  });
  return pieces.join("");
}
