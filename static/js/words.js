// The interface's text, from the catalogue that the server chose for this page.

const { lang } = document.documentElement;
const script = (/** @type {string} */ tag) => new Intl.Locale(tag).maximize().baseName.split("-").slice(0, 2).join("-");
// The first use of Intl is slow, so the usual tags do without it.
const isOurs = (/** @type {string} */ tag) => tag === lang || tag.replace(/-[A-Z]{2}$/, "") === lang || script(tag) === script(lang);

/** The page's language, with the browser's region if it has one: dates in Britain are not written as in America. */
export const locale = navigator.languages.find((tag) => /^[a-z]{2,3}(-[a-z\d]{2,4})*$/i.test(tag) && isOurs(tag)) ?? lang;

/** @type {Intl.PluralRules | undefined} */
let plurals;
const pluralForm = (/** @type {number} */ count) => (plurals ??= new Intl.PluralRules(lang)).select(count);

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
    return forms ? format(forms[value] ?? forms[typeof value === "number" ? pluralForm(value) : "*"] ?? forms["*"], values) : value;
  });
  return pieces.join("");
}
