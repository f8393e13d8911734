// An extension's settings and storage, under the keys that the Python WebUI used in this browser.

const SETTINGS = "hermes.ext.settings.";

/** @type {Record<Hermes.Field["type"], (value: unknown, field: Hermes.Field) => boolean>} */
const FITS = {
  boolean: (value) => typeof value === "boolean",
  string: (value) => typeof value === "string",
  number: Number.isFinite,
  integer: Number.isInteger,
  enum: (value, { options = [] }) => options.some((option) => option.value === value),
};

/**
 * @param {string} key
 * @returns {Record<string, any>}
 */
function load(key) {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
    return stored && typeof stored === "object" && !Array.isArray(stored) ? stored : {};
  } catch {
    return {};
  }
}

/**
 * Unlike the page's own storage, it admits a failure, since the extension is told.
 * @param {string} key
 * @param {[string, unknown][]} entries
 */
function store(key, entries) {
  try {
    if (entries.length) localStorage.setItem(key, JSON.stringify(Object.fromEntries(entries)));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
function tellOfChange(id) {
  dispatchEvent(new CustomEvent("hermes:extension-settings", { detail: id }));
}

/**
 * @param {string} id
 * @param {Omit<Hermes.Listed, "id" | "name">} [listed] missing unless it is enabled
 * @returns {Hermes.Settings}
 */
export function settingsOf(id, listed) {
  const schema = listed?.storage_owned ? listed.settings_schema : [];
  const defaults = Object.fromEntries(schema.map((field) => [field.key, field.default]));
  const changedIn = (/** @type {Hermes.Values} */ values) => Object.entries(values).filter(([key, value]) => value !== defaults[key]);
  const current = () => validate(load(SETTINGS + id)).values;

  /** @type {Hermes.Settings["validate"]} */
  function validate(given) {
    const checked = { ok: true, values: { ...defaults }, errors: /** @type {Record<string, string>} */ ({}) };
    for (const field of schema.filter(({ key }) => Object.hasOwn(given ?? {}, key))) {
      if (FITS[field.type](given[field.key], field)) checked.values[field.key] = given[field.key];
      else [checked.ok, checked.errors[field.key]] = [false, "invalid"];
    }
    return checked;
  }

  /** @type {Hermes.Settings["setAll"]} */
  function setAll(given) {
    const checked = validate(given);
    if (!schema.length) return { ...checked, ok: false, errors: { extension: "unsupported" } };
    if (!checked.ok) return checked;
    const before = JSON.stringify(current());
    if (!store(SETTINGS + id, changedIn(checked.values))) return { ...checked, ok: false, errors: { storage: "unavailable" } };
    if (JSON.stringify(checked.values) !== before) tellOfChange(id);
    return checked;
  }

  return {
    extensionId: id,
    trusted: Boolean(listed),
    storageOwned: Boolean(listed?.storage_owned),
    supported: schema.length > 0,
    schema,
    defaults: { ...defaults },
    get values() {
      return current();
    },
    get overrides() {
      return Object.fromEntries(changedIn(current()));
    },
    get: (key) => (Object.hasOwn(defaults, key) ? current()[key] : undefined),
    set: (key, value) => setAll(typeof key === "string" ? { ...current(), [key]: /** @type {Hermes.Value} */ (value) } : key),
    setAll,
    validate,
    reset: () => setAll({}).values,
    clear: () => setAll({}).ok,
  };
}

/**
 * @param {string} id
 * @param {Hermes.Listed} [listed] missing unless it is enabled
 * @returns {Hermes.Storage}
 */
export function storageOf(id, listed) {
  const [place, isOwned] = [`hermes.ext.storage.${id}`, Boolean(listed?.storage_owned)];
  const getAll = () => (isOwned ? load(place) : {});
  const without = (/** @type {string} */ key) => Object.entries(getAll()).filter(([other]) => other !== String(key));
  return {
    getAll,
    get: (key, fallback) => (Object.hasOwn(getAll(), key) ? getAll()[key] : fallback),
    set: (key, value) => isOwned && store(place, [...without(key), [key, value]]),
    remove: (key) => isOwned && store(place, without(key)),
    clear: () => isOwned && store(place, []),
  };
}

addEventListener("storage", ({ key }) => key?.startsWith(SETTINGS) && tellOfChange(key.slice(SETTINGS.length)));
