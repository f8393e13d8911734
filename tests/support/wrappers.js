// What each app does to the page, as read in its source. These functions run in the browser, before the page's own scripts.

export const ANDROID_AGENT = "Mozilla/5.0 (Linux; Android 15; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36 Hermes-Android/1.0";
/** Chromium's own setting behind a WebView that wraps its content. It takes the page's height away, and `vh` with it. */
export const NO_LAYOUT_HEIGHT = "--blink-settings=forceZeroLayoutHeight=true";

export function asAndroidApp() {
  const takeEnter = (event) => {
    if (event.key !== "Enter" || !event.target.matches("textarea")) return;
    event.stopImmediatePropagation();
  };
  document.addEventListener("keydown", takeEnter, true);
  document.addEventListener("focus", ({ target }) => target.matches?.("dialog :is(input, textarea)") && target.blur(), true);
  // The app then looks whether the panel is open, and forces it if not.
  addEventListener("click", ({ target }) => (window.wouldForcePanel ||= Boolean(target.closest("#btnWorkspacePanelToggle"))), true);
  addEventListener("load", () => {
    const settings = document.querySelector(".rail [data-panel=settings]");
    if (!settings) return;
    const entry = Object.assign(settings.cloneNode(true), { id: "", ariaLabel: "Application Settings" });
    const drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    drawing.setAttribute("class", entry.firstElementChild.className);
    entry.setAttribute("data-hermes-android-app-settings-entry", "1");
    entry.replaceChildren(drawing, Object.assign(document.createElement("span"), { textContent: entry.ariaLabel }));
    settings.after(entry);
  });
}

/** iOS leaves the page its size, lays the keyboard over it, and may push it up. */
export function withOverlaidKeyboard() {
  window.showKeyboard = (covered, pushed) => {
    Object.defineProperties(visualViewport, { height: { value: innerHeight - covered, configurable: true }, offsetTop: { value: pushed, configurable: true } });
    visualViewport.dispatchEvent(new Event("resize"));
  };
}

export function asMacApp() {
  document.addEventListener("paste", (event) => event.stopImmediatePropagation(), true);
  window.editedCharacters = 0;
  addEventListener("DOMContentLoaded", () => {
    document.documentElement.style.setProperty("--traffic-light-width", "80px");
    const count = (edits) => edits.forEach(({ target }) => (window.editedCharacters += document.hidden ? target.length : 0));
    new MutationObserver(count).observe(document.body, { subtree: true, characterData: true });
  });
}
