// Reads aloud, one thing at a time. The next piece is made while the last one plays.
import { chosenVoice } from "./voices.js";

/** Bridges the gap between two pieces, and a room's echo after the last. */
const LINGER_MS = 400;
/** "Yes" and "stop" are in many a reply, and may well be the user's own. */
const MIN_ECHO_LETTERS = 10;

let readings = new AbortController();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Cuts the present piece short. @type {AbortController | null} */
let playing = null;
let endedAt = -Infinity;
/** @type {PromiseWithResolvers<void> | null} */
let pause = null;
/** The last two pieces to be played. */
let latest = ["", ""];

/**
 * Reads after whatever is being read.
 * @param {(signal: AbortSignal) => AsyncGenerator<string>} source
 * @returns {Promise<boolean>} false if it had nothing to say
 */
export function read(source) {
  const { signal } = readings;
  const reading = queue.then(() => readAll(source(signal), signal)).catch((error) => signal.aborted || Promise.reject(error));
  queue = reading.catch(() => {});
  return reading;
}

/** Drops all that is being read or waits to be. */
export function hush() {
  readings.abort();
  readings = new AbortController();
  queue = Promise.resolve();
  setPaused(false);
}

/** @param {boolean} isPaused The piece that it cuts is begun again afterwards. */
export function setPaused(isPaused) {
  if (isPaused) playing?.abort();
  else pause?.resolve();
  pause = isPaused ? (pause ?? Promise.withResolvers()) : null;
}

export function isSounding() {
  return Boolean(playing) || performance.now() - endedAt < LINGER_MS;
}

/** @param {string} heard Whether it is only what has just been read. */
export function isEcho(heard) {
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return letters(heard).length >= MIN_ECHO_LETTERS && letters(latest.join("")).includes(letters(heard));
}

/**
 * @param {AsyncGenerator<string>} pieces
 * @param {AbortSignal} signal
 */
async function readAll(pieces, signal) {
  const voice = chosenVoice();
  const prepare = async () => {
    const { done, value: text } = await pieces.next();
    return done ? null : { text, sound: await voice(text, signal) };
  };
  let next = await prepare();
  if (!next) return signal.aborted;
  while (next && !signal.aborted) {
    const ahead = prepare();
    // Its failure is told when its time comes.
    ahead.catch(() => {});
    latest = [latest[1], next.text];
    await play(next.sound, signal);
    next = await ahead;
  }
  return true;
}

/**
 * @param {import("./voices.js").Sound} sound
 * @param {AbortSignal} signal
 */
async function play(sound, signal) {
  for (let isOver = false; !isOver; ) {
    await pause?.promise;
    if (signal.aborted) return;
    const own = (playing = new AbortController());
    await sound(AbortSignal.any([signal, own.signal])).finally(() => {
      if (playing === own) [playing, endedAt] = [null, performance.now()];
    });
    isOver = !own.signal.aborted;
  }
}
