// xterm.js, in a frame of its own and in the page's colours.
import { colour } from "../js/colours.js";
import { find } from "../js/dom.js";
import { t } from "../js/words.js";

/** The sizes that the server's terminal can have. */
const [ROWS, COLUMNS] = [[8, 80], [20, 240]];
const HUES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/** xterm's names, each with its token. */
const COLOURS = [
  ...Object.entries({ background: "--bg", foreground: "--text", cursor: "--accent-text", cursorAccent: "--bg", selectionBackground: "--border2" }),
  ...HUES.flatMap((hue) => [[hue, `--ansi-${hue}`], [`bright${hue[0].toUpperCase()}${hue.slice(1)}`, `--ansi-bright-${hue}`]]),
];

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
  const theme = Object.fromEntries(COLOURS.map(([name, token]) => [name, colour(token)]));
  return { theme, fontFamily: style.getPropertyValue("--font-mono"), fontSize: Math.round(parseFloat(style.fontSize) * 0.9) };
}

/**
 * @param {number} value
 * @param {number[]} bounds
 */
function clamp(value, [least, most]) {
  return Math.min(most, Math.max(least, value));
}
