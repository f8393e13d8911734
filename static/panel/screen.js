// xterm.js, in a frame of its own and in the page's colours.
import { find } from "../js/dom.js";
import { t } from "../js/words.js";

/** The sizes that the server's terminal can have. */
const [ROWS, COLUMNS] = [[8, 80], [20, 240]];
const COLOURS = {
  background: "--bg", foreground: "--text", cursor: "--accent-text", cursorAccent: "--bg", selectionBackground: "--border2",
  black: "--border2", red: "--error", green: "--success", yellow: "--syntax-type", blue: "--info", magenta: "--syntax-keyword",
  cyan: "--syntax-function", white: "--text2", brightBlack: "--muted", brightRed: "--error", brightGreen: "--syntax-string",
  brightYellow: "--warning", brightBlue: "--syntax-function", brightMagenta: "--syntax-keyword", brightCyan: "--info", brightWhite: "--strong",
};

/** @type {Promise<Xterm> | undefined} */
let loading;

/** The same one each time. */
export function loadScreen() {
  return (loading ??= create().catch((error) => {
    loading = undefined;
    throw error;
  }));
}

async function create() {
  const frame = Object.assign(document.createElement("iframe"), { title: t("panel-terminal"), src: new URL("../terminal/frame.html", import.meta.url).href });
  await new Promise((resolve) => {
    frame.onload = resolve;
    find("#terminalScreen").replaceChildren(frame);
  });
  const inside = /** @type {XtermWindow} */ (frame.contentWindow);
  if (!frame.contentDocument || !inside.Terminal) throw new Error(t("terminal-not-loaded"));
  const [screen, fitter] = [new inside.Terminal({ scrollback: 5000, minimumContrastRatio: 4.5, ...looks() }), new inside.FitAddon.FitAddon()];
  screen.loadAddon(fitter);
  screen.open(find("main", frame.contentDocument));
  const fit = () => {
    const size = frame.offsetWidth ? fitter.proposeDimensions() : undefined;
    if (size?.rows) screen.resize(clamp(size.cols, COLUMNS), clamp(size.rows, ROWS));
  };
  fit();
  new ResizeObserver(fit).observe(frame);
  addEventListener("hermes:theme", () => Object.assign(screen.options, looks()));
  // Tab belongs to the shell, so the keyboard needs another way out.
  screen.attachCustomKeyEventHandler((event) => {
    if (event.key !== "/" || !(event.ctrlKey || event.metaKey)) return true;
    find("#msg").focus();
    return false;
  });
  return screen;
}

function looks() {
  const style = getComputedStyle(document.documentElement);
  const token = (/** @type {string} */ name) => style.getPropertyValue(name).trim();
  const theme = Object.fromEntries(Object.entries(COLOURS).map(([colour, name]) => [colour, token(name)]));
  return { theme, fontFamily: token("--font-mono"), fontSize: Math.round(parseFloat(style.fontSize) * 0.9) };
}

/**
 * @param {number} value
 * @param {number[]} bounds
 */
function clamp(value, [least, most]) {
  return Math.min(most, Math.max(least, value));
}
