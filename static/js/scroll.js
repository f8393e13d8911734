// The transcript follows a reply only while the reader is at its end and is not selecting text.
import { distanceToEnd, find, onClick } from "./dom.js";

const NEAR_END_PX = 32;

export const messages = find("#messages");
const jump = find("#btnJump");
let isFollowing = true;
let lastTop = 0;

export function scrollToEnd() {
  messages.scrollTop = messages.scrollHeight;
  lastTop = messages.scrollTop;
  isFollowing = true;
  offerJump(false);
}

/**
 * Brings something in the transcript to the middle of the window, and stays there.
 * @param {Element} element
 * @param {Range} [within] the part of it that matters
 */
export function reveal(element, within) {
  element.scrollIntoView({ block: "center" });
  const [part, frame] = [within?.getBoundingClientRect(), messages.getBoundingClientRect()];
  if (part?.height) messages.scrollTop += part.top - frame.top - frame.height / 2;
  lastTop = messages.scrollTop;
  isFollowing = distanceToEnd(messages) < 2;
  offerJump(!isFollowing);
}

/** @param {() => void} change */
export function whileFollowing(change) {
  // The reader may have scrolled since the last scroll event.
  notePosition();
  change();
  if (isFollowing && !isSelecting()) scrollToEnd();
  else notePosition();
}

/** Only the reader ends the following: growth at the end, or a shrinking window, does not. */
function notePosition() {
  const top = messages.scrollTop;
  const distance = distanceToEnd(messages);
  const isNearEnd = distance < NEAR_END_PX;
  const isAtEnd = distance < 2;
  if (top < lastTop) isFollowing = isAtEnd;
  else if (top > lastTop || isSelecting()) isFollowing = isNearEnd;
  lastTop = top;
  offerJump(!isFollowing && !isNearEnd);
}

/** @param {boolean} isOffered */
function offerJump(isOffered) {
  // Unlike setting `hidden`, this restyles nothing when there is no change.
  jump.toggleAttribute("hidden", !isOffered);
}

function isSelecting() {
  const selection = getSelection();
  return Boolean(selection?.type === "Range" && messages.contains(selection.anchorNode));
}

messages.addEventListener("scroll", notePosition, { passive: true });
// A picture can grow the transcript after its update.
messages.addEventListener("load", () => whileFollowing(() => {}), { capture: true });
// This also runs before the first paint, so a chat opens at its end.
new ResizeObserver(() => isFollowing && scrollToEnd()).observe(messages);
jump.addEventListener("click", scrollToEnd);

// Opening a row means reading it, so the next token must not scroll it away.
onClick("#messages summary", () => {
  requestAnimationFrame(() => {
    isFollowing = distanceToEnd(messages) < NEAR_END_PX;
    notePosition();
  });
});

// Earlier messages arrive above the reader, whose place must not move.
messages.addEventListener("htmx:before:swap", (event) => {
  const control = event.target;
  const firstRow = control instanceof Element && control.id === "loadOlderIndicator" && control.nextElementSibling;
  if (!firstRow) return;
  const place = firstRow.getBoundingClientRect().top;
  requestAnimationFrame(() => {
    messages.scrollTop += firstRow.getBoundingClientRect().top - place;
  });
});
