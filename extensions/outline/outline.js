// A button in the rail that lists your messages in the open chat. It shows the page's elements and globals.
(() => {
  const MAX_LENGTH = 120;

  /**
   * @param {string} tag
   * @param {object} properties
   */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const list = make("nav", { id: "outlineList", popover: "auto", ariaLabel: "Outline" });
  const button = make("button", { type: "button", id: "btnOutline", className: "rail-btn", title: "Outline", ariaLabel: "Outline", popoverTargetElement: list });
  button.innerHTML = `<svg viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.8" stroke-linecap="round" aria-hidden="true">
    <path d="M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1"/></svg>`;

  /** @param {Element} row */
  function entryFor(row) {
    // A message is the user's text, so it goes in as text and never as HTML.
    const textContent = row.querySelector(".msg-body")?.textContent?.trim().slice(0, MAX_LENGTH) || "…";
    return make("button", { type: "button", className: "ws-opt", dir: "auto", textContent, onclick: () => goTo(row) });
  }

  /** @param {Element} row */
  async function goTo(row) {
    list.hidePopover();
    window.closeMobileSidebar();
    await window.switchPanel("chat");
    row.scrollIntoView();
  }

  function fill() {
    const entries = [...document.querySelectorAll('#messages .msg-row[data-role="user"]')].map(entryFor);
    const loadAll = () => window.jumpToSessionStart().then(fill, ({ message }) => window.showToast(message, 5000, "error"));
    if (document.getElementById("loadOlderIndicator")) {
      entries.unshift(make("button", { type: "button", className: "ws-opt more", textContent: "Show earlier messages", onclick: loadAll }));
    }
    list.replaceChildren(...(entries.length ? entries : [make("p", { textContent: "Your messages in this chat will be listed here." })]));
  }

  list.addEventListener("beforetoggle", ({ newState }) => newState === "open" && fill());
  document.querySelector(".rail-spacer")?.before(button, list);
})();
