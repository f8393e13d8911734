// Follows the end of a log, until the reader scrolls back or selects something.
import { distanceToEnd, find } from "../js/dom.js";
import { keepFresh } from "./controls.js";
import { drawn, refresh, view } from "./index.js";

const FOLLOW_MS = 2000;
const TYPING_MS = 250;
const NEAR_END_PX = 30;

let [mustJump, timer, lastWidth] = [false, 0, 0];

const lines = () => document.getElementById("logLines");
const isFollowing = () => Boolean(view.querySelector("#logFollow:checked"));

function filter() {
  const url = new URL(location.href);
  for (const [name, value] of new FormData(/** @type {HTMLFormElement} */ (find("#logFilter")))) url.searchParams.set(name, String(value));
  history.replaceState(history.state, "", url);
  mustJump = true;
  refresh();
}

view.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("#logFilter") || target.matches("#logFollow:not(:checked)")) return;
  clearTimeout(timer);
  timer = setTimeout(() => lines() && filter(), target.matches("[type=search]") ? TYPING_MS : 0);
});
view.addEventListener("submit", (event) => /** @type {Element} */ (event.target).matches("#logFilter") && event.preventDefault());
view.addEventListener("scroll", ({ target }) => {
  const box = lines();
  // A new width wraps the lines anew, which scrolls too.
  if (target === box && box?.clientWidth === lastWidth && distanceToEnd(box) > NEAR_END_PX) /** @type {HTMLInputElement} */ (find("#logFollow")).checked = false;
}, { capture: true });

drawn.addEventListener("logs", () => {
  if (mustJump || isFollowing()) lines()?.scrollTo(0, lines()?.scrollHeight ?? 0);
  [mustJump, lastWidth] = [false, lines()?.clientWidth ?? 0];
});
keepFresh("logs", FOLLOW_MS, () => isFollowing() && !getSelection()?.toString() && refresh());
