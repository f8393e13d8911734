// Applies the theme, the skin and the text size before the first paint. Not a module for that reason.
//
// The server holds the choices, and local storage mirrors them. A stored value that is not what was last mirrored
// has been chosen here, by the user or by an extension, and stands until the server has it.
(() => {
  /** @type {[keyof Appearance, string, string][]} */
  const CHOICES = [["theme", "hermes-theme", "system"], ["skin", "hermes-skin", "default"], ["fontSize", "hermes-font-size", "default"]];
  const MIRRORED = "hermes-mirrored-appearance";
  /** The skin of an extension, which itself runs only after the first paint. */
  const REMEMBERED_SKIN = "hermes-extension-skin";

  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const skinsUrl = new URL("skins/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const isSafeMode = "safeMode" in root.dataset;
  /** @type {Map<string, AddedSkin>} */
  const addedSkins = new Map();
  const addedStyles = new CSSStyleSheet();
  const chosen = { theme: "system", skin: "default", fontSize: "default" };
  let link = /** @type {HTMLLinkElement} */ (document.getElementById("skinStyles") ?? document.getElementById("defaultStyles"));

  /**
   * Reads local storage, or writes it. It may be blocked or full.
   * @param {string} key
   * @param {string} [value]
   */
  function stored(key, value) {
    try {
      if (value !== undefined && localStorage.getItem(key) !== value) localStorage.setItem(key, value);
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  function storedJson(key) {
    try {
      return JSON.parse(stored(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @type {Window["hermesLook"]["follow"]} */
  function follow(saved, overrules = false) {
    const [mirrored, unsaved] = [storedJson(MIRRORED), /** @type {Partial<Appearance>} */ ({})];
    const next = { ...mirrored };
    for (const [name, key, usual] of CHOICES) {
      const local = stored(key);
      const isOwn = !overrules && local && local !== (saved[name] ?? usual) && (mirrored ? local !== mirrored[name] : !saved[name]);
      chosen[name] = isOwn ? local : (saved[name] ?? usual);
      if (isOwn) unsaved[name] = local;
      else stored(key, (next[name] = chosen[name]));
    }
    stored(MIRRORED, JSON.stringify(next));
    show();
    return unsaved;
  }

  /** @type {Window["hermesLook"]["choose"]} */
  function choose(changes) {
    for (const [name, key] of CHOICES) stored(key, (chosen[name] = changes[name] ?? chosen[name]));
    show();
  }

  function show() {
    setAttribute("theme", chosen.theme);
    setAttribute("fontSize", chosen.fontSize);
    loadSkin(isSafeMode ? "default" : chosen.skin);
    paint();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  function setAttribute(name, value) {
    if (value === "default") delete root.dataset[name];
    else if (root.dataset[name] !== value) root.dataset[name] = value;
  }

  /**
   * The last skin stays until the next one has arrived.
   * @param {string} skin
   */
  function loadSkin(skin) {
    if ((link.dataset.skin ?? "default") === skin) return;
    const next = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(`${encodeURIComponent(skin)}.css`, skinsUrl).href });
    next.dataset.skin = skin;
    next.setAttribute("blocking", "render");
    next.onload = next.onerror = () => {
      if (next !== link) return;
      for (const earlier of document.querySelectorAll("link[data-skin]")) if (earlier !== next) earlier.remove();
      setAttribute("skin", skin);
      paint();
    };
    link.after(next);
    link = next;
  }

  function paint() {
    const added = addedSkins.get(root.dataset.skin ?? "");
    const theme = added?.scheme ?? root.dataset.theme;
    root.classList.toggle("dark", theme === "dark" || (theme !== "light" && prefersDark.matches));
    if (!isSafeMode && (added || stored(REMEMBERED_SKIN))) stored(REMEMBERED_SKIN, JSON.stringify(addedSkins.get(chosen.skin) ?? null));
    const meta = /** @type {HTMLElement} */ (document.getElementById("hermes-theme-color"));
    meta.style.color = "var(--sidebar)";
    meta.setAttribute("content", getComputedStyle(meta).color);
    dispatchEvent(new Event("hermes:theme"));
  }

  function drawAddedSkins() {
    addedStyles.replaceSync([...addedSkins.values()].map(({ css }) => css).join("\n"));
    if (!document.adoptedStyleSheets.includes(addedStyles)) document.adoptedStyleSheets = [...document.adoptedStyleSheets, addedStyles];
    paint();
  }

  const remembered = isSafeMode ? null : storedJson(REMEMBERED_SKIN);
  if (remembered) addedSkins.set(remembered.key, remembered);
  follow(JSON.parse(root.dataset.appearance ?? "{}"));
  if (remembered) drawAddedSkins();
  // On the app's page, its extension has had its chance by now, and may be gone.
  addEventListener("load", () => {
    if (!remembered || !("app" in root.dataset) || addedSkins.get(remembered.key) !== remembered) return;
    addedSkins.delete(remembered.key);
    drawAddedSkins();
  });

  window.hermesLook = { chosen, addedSkins, follow, choose, drawAddedSkins };
  // The desktop apps call these.
  Object.assign(window, { _applyTheme: (/** @type {string} */ theme) => choose({ theme }), _applySkin: (/** @type {string} */ skin) => choose({ skin }) });
  if (navigator.maxTouchPoints) import("./clients/viewport.js").catch(() => {});
  new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme", "data-skin", "data-font-size"] });
  prefersDark.addEventListener("change", paint);
  addEventListener("storage", ({ key, newValue }) => {
    const choice = CHOICES.find(([, known]) => known === key);
    if (!choice || !newValue) return;
    chosen[choice[0]] = newValue;
    show();
  });
})();
