// Finds where speech begins and ends by its loudness, and has the agent write it down.
import { transcribe } from "./agent.js";
import { showLevel } from "./bar.js";
import { FRAME_MS, openMicrophone, toWav } from "./microphone.js";
import { numberOption } from "./options.js";

const frames = (/** @type {number} */ ms) => Math.round(ms / FRAME_MS);

const MAX_FRAMES = frames(300_000);
/** Kept from before the start was noticed, and from after the last word. */
const [LEAD, TAIL] = [frames(700), frames(400)];
/** Speech has begun once so many of the latest frames are loud. Over a reply it takes more, as some of that reaches the microphone. */
const ONSET = { alone: { loud: frames(140), of: frames(300), margin: 1 }, overReply: { loud: frames(280), of: frames(500), margin: 2 } };
/** Speech has gaps, so the quietest frame in this many is the room's own noise. */
const ROOM = frames(3000);
const QUIETEST_SPEECH = 0.01;
const ABOVE_ROOM = 3;

/** Keeps what was said, so that it need not be said again. */
export class UnheardError extends Error {
  /**
   * @param {Error} cause
   * @param {Blob} recording
   */
  constructor(cause, recording) {
    super(cause.message, { cause });
    this.recording = recording;
  }
}

export class AgentEar {
  #next;
  /** @type {number[]} */
  #levels = [];

  /** @param {() => Promise<Float32Array>} next */
  constructor(next) {
    this.#next = next;
  }

  /** @param {AbortSignal} signal releases the microphone */
  static async open(signal) {
    return new AgentEar(await openMicrophone(signal));
  }

  /** @param {import("./ears.js").Manner} manner */
  async hear(manner) {
    const recording = await this.#record(manner);
    if (!recording) return "";
    manner.onEnd();
    return transcribe(recording, manner.signal).catch((error) => Promise.reject(new UnheardError(error, recording)));
  }

  /** @param {import("./ears.js").Manner} manner */
  async #record(manner) {
    const [pause, patience] = [frames(numberOption("pause")), frames(manner.patienceMs)];
    /** @type {Float32Array[]} */
    let kept = [];
    let [hasBegun, waited, quiet, peak] = [false, 0, 0, 0];
    while (!manner.isDone() && kept.length < MAX_FRAMES) {
      const frame = await this.#next();
      const level = this.#measure(frame);
      if (!hasBegun && manner.isDeaf()) {
        [kept, peak] = [[], 0];
        continue;
      }
      kept.push(frame);
      peak = Math.max(peak, level);
      quiet = level > this.#threshold() || manner.isHeld() ? 0 : quiet + 1;
      if (hasBegun && quiet >= pause) {
        kept.length -= Math.max(0, quiet - TAIL);
        break;
      }
      if (hasBegun) continue;
      hasBegun = manner.isHeld() || this.#isOnset(manner.isOverReply() ? ONSET.overReply : ONSET.alone);
      if (hasBegun) manner.onSpeech();
      else if (++waited > patience) return null;
      // Without an end to the wait, only the latest frames matter. With one, a voice too soft to be noticed is kept.
      else if (patience === Infinity && kept.length > LEAD) kept.shift();
    }
    showLevel(0);
    // Given silence, a model invents words.
    return peak > QUIETEST_SPEECH / 2 ? toWav(kept) : null;
  }

  /** @param {Float32Array} frame */
  #measure(frame) {
    const level = Math.sqrt(frame.reduce((sum, sample) => sum + sample * sample, 0) / frame.length);
    if (this.#levels.push(level) > ROOM) this.#levels.shift();
    showLevel(level);
    return level;
  }

  #threshold() {
    return Math.max(QUIETEST_SPEECH, Math.min(...this.#levels) * ABOVE_ROOM);
  }

  /** @param {typeof ONSET.alone} onset */
  #isOnset({ loud, of, margin }) {
    const threshold = this.#threshold() * margin;
    return this.#levels.slice(-of).filter((level) => level > threshold).length >= loud;
  }
}
