// The panel's width: dragged, stepped with the arrow keys, or as wide as it goes.
import { find, onClick } from "../js/dom.js";
import { recall, remember } from "../js/storage.js";
import { panel } from "../js/workspace.js";

const KEY = "hermes-panel-width";
const STEP_PX = 32;

const grip = find("#panelGrip");

/** @param {boolean} isWide */
function setWide(isWide) {
  panel.classList.toggle("wide", isWide);
  find("#btnPanelWide").ariaPressed = String(isWide);
}

/** @param {number} pixels */
function resize(pixels) {
  setWide(false);
  panel.style.setProperty("--panel-width", `${Math.max(0, pixels)}px`);
  grip.ariaValueNow = String(Math.round((100 * panel.offsetWidth) / innerWidth));
  remember(KEY, String(panel.offsetWidth));
}

grip.addEventListener("pointerdown", (event) => {
  event.preventDefault();
  grip.setPointerCapture(event.pointerId);
});
grip.addEventListener("pointermove", ({ pointerId, clientX }) => grip.hasPointerCapture(pointerId) && resize(innerWidth - clientX));
grip.addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: STEP_PX, ArrowRight: -STEP_PX }[key];
  if (step) resize(panel.offsetWidth + step);
});
// A wide panel has the sidebar's room, and gives it back when that is asked for.
onClick(".rail-btn[data-panel]", () => panel.matches(".wide:not([hidden])") && setWide(false));
onClick("#btnPanelWide", () => setWide(!panel.classList.contains("wide")));

if (Number(recall(KEY))) panel.style.setProperty("--panel-width", `${recall(KEY)}px`);
