import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/vendor/", "target/"] },
  js.configs.recommended,
  {
    files: ["static/**"],
    languageOptions: { globals: { ...globals.browser, htmx: "readonly", mermaid: "readonly" } },
  },
  {
    // The server joins these into /sw.js, after two constants of its own.
    files: ["static/worker/**"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, worker: "readonly", BUILD: "readonly" } },
  },
  {
    files: ["extensions/**"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // Node programs that also hand functions to the browser.
    files: ["tests/**", "scripts/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
