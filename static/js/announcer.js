// What a screen reader hears: a reply once it has ended, and whatever docks to ask for attention. Never a token.
import { find } from "./dom.js";
import { follow, state } from "./state.js";
import { t } from "./words.js";

const MAX_SPOKEN_LENGTH = 1000;
const KEPT_MS = 15000;
/** A screen reader must have met a live region in its place before it tells of changes. */
const SETTLE_MS = 150;
const DOCKED = "#dock > :is(.approval-card, .notice)";

const region = find("#announcer");
let docked = new Set();
/** The turn whose end is still to be told. @type {string | null} */
let awaited = null;

/** @param {string} text */
function announce(text) {
  const line = document.createElement("p");
  // The Mac app takes an edited text as its sign to notify.
  const say = () => (region.appendChild(line).appendChild(new Text()).data = text);
  // All that is outside a modal dialog is silent.
  const home = document.activeElement?.closest("dialog:modal") ?? document.querySelector("dialog:modal") ?? document.body;
  const mustMove = region.parentElement !== home;
  if (mustMove) {
    region.replaceChildren();
    home.append(region);
    setTimeout(say, SETTLE_MS);
  } else say();
  setTimeout(() => line.remove(), KEPT_MS);
}

/**
 * @param {Element} element
 * @param {string} selector
 */
function spoken(element, selector) {
  const text = [...element.querySelectorAll(selector)].map(({ textContent }) => textContent).join(" ").trim().replace(/\s+/g, " ");
  return text.length > MAX_SPOKEN_LENGTH ? `${text.slice(0, MAX_SPOKEN_LENGTH).toWellFormed()}…` : text;
}

function announceReply() {
  const reply = [...document.querySelectorAll("#messages .assistant-turn:not([aria-busy])")].at(-1);
  if (!reply) return;
  if (reply.querySelector(".failure")) announce(t("announce-failed", { text: spoken(reply, ".failure strong, .failure p") }));
  else if (reply.querySelector(".stopped")) announce(t("announce-stopped"));
  else announce(t("announce-reply", { text: spoken(reply, ".prose > *") }));
}

function announceDocked() {
  const shown = [...document.querySelectorAll(DOCKED)];
  for (const element of shown.filter(({ id }) => !docked.has(id))) {
    announce(spoken(element, ":scope > span, summary strong, .approval-command, legend"));
  }
  docked = new Set(shown.map(({ id }) => id));
}

follow((previous) => {
  if (previous?.chat !== state.chat) awaited = null;
  if (state.newTurn) awaited ??= state.newTurn;
  if (awaited && awaited !== state.turn) announceReply();
  awaited = state.turn;
  announceDocked();
});
