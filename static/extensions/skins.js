// Skins that an extension describes by their tokens. Only plain values pass, so that one cannot add rules of its own.
import { channels } from "../js/colours.js";

const TOKENS = new Set(
  `bg surface surface2 surface-subtle text text2 muted accent accent2 accent3 accent-contrast accent-hover accent-text accent-bg accent-bg-strong
  accent-rgb border border2 hover-bg code-bg code-text sidebar sidebar-text user-bubble assistant-bubble success warning danger info link`.split(/\s+/),
);
const VALUE = /^(#[\da-f]{3,8}|(rgb|hsl)a?\([\d\s.,%/+-]*(deg[\d\s.,%/]*)?\)|[a-z]+|\d{1,3}(\s*,\s*\d{1,3}){2}|[\d.]+(px|em|rem|%)?)$/i;
const MAX_VALUE_LENGTH = 64;
const MAX_KEY_LENGTH = 64;
const MAX_LABEL_LENGTH = 80;

const builtIn = document.getElementById("extensionApi")?.dataset.builtInSkins?.split(" ") ?? [];

/**
 * A skin with a ground of its own is light or dark in either theme, and code and status colours must suit it.
 * @param {string} [ground]
 */
function schemeOf(ground) {
  if (!ground || ground === "transparent" || !CSS.supports("color", ground)) return undefined;
  const [red, green, blue] = channels([ground]);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128 ? "dark" : "light";
}

/** @param {Hermes.Skin} skin */
export function registerSkin(skin) {
  const { name, value, label, scheme, tokens } = Object(skin);
  const key = String(value || name || "").toLowerCase().replace(/[^a-z0-9_-]/g, "").slice(0, MAX_KEY_LENGTH);
  const given = Object.entries(tokens ?? {}).map(([token, text]) => [token.replace(/^--/, ""), String(text).trim()]);
  const valid = given.filter(([token, text]) => TOKENS.has(token) && text.length <= MAX_VALUE_LENGTH && VALUE.test(text));
  if (!key || builtIn.includes(key) || !valid.length) return false;
  window.hermesLook.addedSkins.set(key, {
    key,
    label: String(label || name || key).slice(0, MAX_LABEL_LENGTH),
    css: `:root[data-skin="${key}"] { ${valid.map(([token, text]) => `--${token}: ${text};`).join(" ")} }`,
    scheme: scheme === "light" || scheme === "dark" ? scheme : schemeOf(valid.find(([token]) => token === "bg")?.[1]),
  });
  window.hermesLook.drawAddedSkins();
  return true;
}
