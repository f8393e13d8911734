// Mermaid diagrams. The library loads on first use in a sandboxed frame, and its drawing is shown
// as an image, so neither can touch the page.
import { colour } from "./colours.js";
import { whileFollowing } from "./scroll.js";
import { t } from "./words.js";

const DRAW_TIMEOUT_MS = 20000;

/** @type {Promise<Window> | undefined} */
let renderer;
/** Mermaid draws one diagram at a time. */
let queue = Promise.resolve();

/** @returns {Promise<Window>} */
function loadRenderer() {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.className = "diagram-frame";
  frame.title = t("diagram-frame");
  frame.src = new URL("../diagram/frame.html", import.meta.url).href;
  document.body.append(frame);
  return new Promise((resolve) => {
    frame.addEventListener("load", () => frame.contentWindow && resolve(frame.contentWindow));
  });
}

/**
 * @param {string} source
 * @returns {Promise<{svg?: string, error?: string}>}
 */
async function drawDiagram(source) {
  const frame = await (renderer ??= loadRenderer());
  const { port1, port2 } = new MessageChannel();
  frame.postMessage({ source, themeVariables: themeVariables() }, "*", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(() => resolve({ error: t("diagram-slow") }), DRAW_TIMEOUT_MS);
  });
}

function themeVariables() {
  return {
    darkMode: document.documentElement.classList.contains("dark"),
    background: colour("--code-bg"),
    edgeLabelBackground: colour("--code-bg"),
    mainBkg: colour("--surface"),
    primaryColor: colour("--accent"),
    primaryBorderColor: colour("--accent"),
    primaryTextColor: colour("--text"),
    tertiaryColor: colour("--surface2"),
    lineColor: colour("--muted"),
    fontFamily: getComputedStyle(document.body).fontFamily,
    fontSize: "14px",
  };
}

class MermaidDiagram extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #states = this.attachInternals().states;
  #drawn = "";
  #schedule = () => {
    queue = queue.then(() => this.#draw());
  };

  connectedCallback() {
    addEventListener("hermes:theme", this.#schedule);
    this.#schedule();
  }

  disconnectedCallback() {
    removeEventListener("hermes:theme", this.#schedule);
  }

  async #draw() {
    const source = this.parentElement?.querySelector("code")?.textContent ?? "";
    const wanted = JSON.stringify(themeVariables()) + source;
    if (!this.isConnected || wanted === this.#drawn) return;
    this.#drawn = wanted;
    const { svg, error = t("diagram-empty") } = await drawDiagram(source);
    // It takes the focus, so that a wide diagram can be scrolled by keyboard.
    const frame = Object.assign(document.createElement("div"), { part: "frame", tabIndex: svg ? 0 : -1 });
    frame.append(svg ? await picture(svg, source) : note(error));
    // The browser may scroll to make up for the hidden source, which must not pass for the reader's doing.
    whileFollowing(() => {
      this.#root.replaceChildren(frame);
      if (svg) this.#states.add("drawn");
      else this.#states.delete("drawn");
    });
  }
}

/**
 * @param {string} svg
 * @param {string} source
 */
async function picture(svg, source) {
  const image = new Image();
  image.part.add("picture");
  image.alt = t("diagram-alt", { source });
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
  return image.decode().then(
    () => image,
    () => note(t("diagram-unshowable")),
  );
}

/** @param {string} error */
function note(error) {
  const paragraph = document.createElement("p");
  paragraph.part.add("error");
  paragraph.textContent = t("diagram-failed", { cause: error.split("\n")[0].replace(/:$/, ".") });
  return paragraph;
}

customElements.define("mermaid-diagram", MermaidDiagram);
