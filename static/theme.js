// Runs before the first paint, so a dark page never flashes light. Not a module for that reason.
(() => {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const root = document.documentElement;
    const theme = root.dataset.theme;
    root.classList.toggle("dark", theme === "dark" || (theme !== "light" && prefersDark.matches));
    const colour = getComputedStyle(root).getPropertyValue("--sidebar").trim();
    document.getElementById("hermes-theme-color")?.setAttribute("content", colour);
    dispatchEvent(new Event("hermes:theme"));
  }

  function load() {
    const usual = document.documentElement.dataset.usualTheme;
    try {
      document.documentElement.dataset.theme = localStorage.getItem("hermes-theme") ?? usual;
    } catch {
      document.documentElement.dataset.theme = usual;
    }
  }

  load();
  apply();
  new MutationObserver(apply).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  prefersDark.addEventListener("change", apply);
  addEventListener("storage", (event) => event.key === "hermes-theme" && load());
})();
