// An extension that uses the hooks as the gallery's do, and keeps a log for the tests.
(() => {
  const extension = window.hermesExt.register("probe");
  const log = (window.probeLog = []);

  for (const type of ["turn:start", "turn:complete", "turn:error", "turn:cancel"]) {
    extension.events.on(type, () => {
      throw new Error("a careless listener");
    });
    extension.events.on(type, (event) => log.push({ ...event, isBusy: window.S.busy }));
  }

  window.probeOpened = [];
  window.registerHermesSessionOpenHandler((id, session, { preload }) => {
    window.probeOpened.push(preload ? `before ${id}` : `loaded ${session.title}: ${session.messages.length}`);
    return { cancel: id === window.probeForbidden };
  });

  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  document.querySelector("nav.rail > .rail-spacer").before(add(document.body, "button", { id: "probeRail", className: "rail-btn", ariaLabel: "Probe panel" }));
  document.querySelector("#probeRail").onclick = () => window.showToast("Probed", 60000, "success");
  add(document.querySelector("header.app-titlebar"), "span", { id: "probeTitle" });
  add(document.querySelector(".messages-shell"), "span", { id: "probeShell" });

  // Each element is decorated once, so whatever an update takes away stays away.
  const decorated = new WeakSet();
  const decorations = {
    ".msg-row[data-msg-idx][data-session-id]": (row) => {
      row.dataset.probed = "yes";
      row.classList.add("probed");
      add(row, "i", { className: "probe-mark" });
    },
    ".msg-row .msg-actions": (actions) => add(actions, "button", { className: "probe-pin", textContent: "Pin" }),
    ".role-icon.assistant": (badge) => badge.replaceChildren("P"),
    ".session-item[data-sid] .session-title-row": (row) => row.prepend(add(row, "b", { className: "probe-avatar" })),
  };
  const decorate = () => {
    for (const [selector, change] of Object.entries(decorations)) {
      for (const element of document.querySelectorAll(selector)) if (!decorated.has(element) && decorated.add(element)) change(element);
    }
  };
  new MutationObserver(decorate).observe(document.body, { childList: true, subtree: true });
  decorate();

  // Carries a list on, unless the command menu has the key.
  document.querySelector("#composerWrap").addEventListener(
    "keydown",
    (event) => {
      const box = document.querySelector("textarea#msg");
      const isOurs = event.key === "Enter" && !window._isImeEnter(event) && window._sendKey === "enter" && !document.querySelector("#cmdDropdown.open");
      if (!isOurs || !box.value.startsWith("- ")) return;
      event.preventDefault();
      box.value += "\n- ";
      box.dispatchEvent(new Event("input", { bubbles: true }));
    },
    true,
  );
})();
