// On a touch screen, fits the page to what can be seen of it.
//
// iOS lays its keyboard over the page instead of shrinking it. An Android WebView can give the page no height at all, and with it `vh`.
import { addStyles } from "../styles.js";

/** Zooming rounds the sizes. */
const TOLERANCE_PX = 2;

const root = document.documentElement;
const hasHeight = measureHeightUnit() > 0;
let lastHeight = root.clientHeight;

function measureHeightUnit() {
  const ruler = root.appendChild(document.createElement("div"));
  ruler.style.height = "1vh";
  const { height } = ruler.getBoundingClientRect();
  ruler.remove();
  return height;
}

/** @param {VisualViewport} viewport */
function fit({ height: zoomedHeight, offsetTop, scale }) {
  // A pinch only moves a magnifier over the page, which must stay as it is.
  const [height, top] = [Math.round(zoomedHeight * scale), scale > 1.01 ? 0 : offsetTop];
  const needsFitting = height > 0 && (!hasHeight || Math.abs(root.clientHeight - height) > TOLERANCE_PX);
  root.classList.toggle("fitted", needsFitting);
  root.style.setProperty("--visible-height", needsFitting ? `${height}px` : "");
  root.style.setProperty("--visible-top", needsFitting ? `${top}px` : "");
  const field = document.activeElement;
  // The card or the form around it may have had to shrink.
  if (height < lastHeight - TOLERANCE_PX && field?.matches("input, textarea")) field.scrollIntoView({ block: "nearest" });
  lastHeight = height;
}

const viewport = window.visualViewport;
if (viewport) {
  await addStyles(new URL("viewport.css", import.meta.url));
  for (const name of ["resize", "scroll"]) viewport.addEventListener(name, () => fit(viewport));
  addEventListener("resize", () => fit(viewport));
  fit(viewport);
}
