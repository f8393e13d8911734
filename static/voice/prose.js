// What of a reply is worth saying, in pieces that a voice can start on at once. It reads the page, where Markdown is already gone.
import { locale } from "../js/words.js";

/** Far below any provider's limit. Chrome's own voices break off after some 15 s. */
const MAX_LENGTH = 220;
const CHECK_MS = 80;
/** A full stop at the very end may yet turn out to be a decimal point. */
const SETTLE_MS = 500;
const UNSPOKEN = ".code-block, pre, math, .math-block, .math-source, .footnotes, .footnote-ref, .sr-only, button, svg";
const BLOCKS = "p, li, tr, h1, h2, h3, h4, h5, h6, div, ul, ol, blockquote, dt, dd, summary, br, hr";
const ENDS_SENTENCE = /[\p{Sentence_Terminal}:：…][\p{Pe}\p{Pf}"']*\s*$/u;
/** A name in backticks is part of its sentence. Anything more is code. */
const PLAIN_NAME = /^[\p{L}\p{N}_.-]{1,40}$/u;

const sentences = new Intl.Segmenter(locale, { granularity: "sentence" });

/**
 * @param {Node} node
 * @returns {string} with a line break between blocks
 */
function textOf(node) {
  if (node instanceof Text) return node.data.replace(/\s+/g, " ");
  if (!(node instanceof Element)) return "";
  if (node.matches(UNSPOKEN)) return node.matches("div, pre") ? "\n" : "";
  const text = Array.from(node.childNodes, textOf).join("");
  if (node.matches("code")) return PLAIN_NAME.test(text) ? text : "";
  if (node instanceof HTMLAnchorElement && /^https?:\/\//.test(text)) return node.hostname;
  if (node.matches("td, th")) return node.previousElementSibling ? `, ${text}` : text;
  return node.matches(BLOCKS) ? `\n${text}\n` : text;
}

/** @param {Element} row */
function spokenText(row) {
  const text = Array.from(row.querySelectorAll(".msg-body > .prose, .failure strong"), textOf).join("\n");
  return text.replace(/[\p{Emoji_Presentation}\u{fe0f}]/gu, "").replace(/ +/g, " ").replace(/ ?\n\s*/g, "\n").trim();
}

/**
 * The start of `text` that can be spoken now, which may be empty.
 * @param {string} text
 * @param {boolean} isWhole its last sentence will not grow
 * @param {boolean} isFirst one sentence is enough, because the listener is waiting
 */
function nextPiece(text, isWhole, isFirst) {
  const ends = Array.from(sentences.segment(text.slice(0, MAX_LENGTH * 2)), ({ index, segment }) => index + segment.length);
  const fitting = ends.filter((end) => end <= MAX_LENGTH && (end < text.length || isWhole));
  if (fitting.length || text.length <= MAX_LENGTH) return text.slice(0, fitting.at(isFirst ? 0 : -1) ?? 0);
  const head = text.slice(0, MAX_LENGTH).replace(/[\ud800-\udbff]$/, "");
  return (/^.{60,}(?:[,;:] |[，、；：])/su.exec(head) ?? /^.{60,} /su.exec(head))?.[0] ?? head;
}

/**
 * Follows a reply until it has ended and all of it has been given.
 * @param {string} id its row's
 * @param {AbortSignal} signal
 * @param {() => string} [aside] what else there is to say, when the reply has nothing
 */
export async function* piecesOf(id, signal, aside = () => "") {
  let [given, seen, seenAt] = [0, "", 0];
  for (let row; !signal.aborted && (row = document.getElementById(id)); ) {
    const [rest, isLive] = [spokenText(row).slice(given), row.ariaBusy === "true"];
    if (rest !== seen) [seen, seenAt] = [rest, performance.now()];
    const hasSettled = performance.now() - seenAt > SETTLE_MS && ENDS_SENTENCE.test(rest);
    const piece = nextPiece(rest, !isLive || hasSettled, !given);
    given += piece.length;
    const spoken = piece || (isLive && !ENDS_SENTENCE.test(rest) ? aside() : "");
    if (/[\p{L}\p{N}]/u.test(spoken)) yield spoken.trim();
    else if (!piece && !isLive) return;
    else if (!piece) await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  }
}
