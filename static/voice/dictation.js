// Adds one utterance to the draft, where it can be corrected. Nothing is sent.
import { addToDraft } from "../js/composer.js";
import { find } from "../js/dom.js";
import { UnheardError } from "./agent-ear.js";
import { transcribe } from "./agent.js";
import { showPhase, words } from "./bar.js";
import { explain } from "./ears.js";
import { Session } from "./session.js";

const PATIENCE_MS = 10_000;
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。、，！？]$/u;

/** @param {string} text */
export function writeDown(text) {
  const { value } = /** @type {HTMLTextAreaElement} */ (find("#msg"));
  addToDraft(text, /\n\s*$/.exec(value)?.[0] ?? (UNSPACED_END.test(value) ? "" : " "));
}

export class Dictation extends Session {
  /** What the agent failed to write down. @type {Blob | undefined} */
  unheard;

  constructor() {
    super("#btnMic");
  }

  /** @param {Blob} [recording] an earlier one, in place of the microphone */
  async run(recording) {
    try {
      const text = await (recording ? this.#retry(recording) : this.#listen());
      this.signal.throwIfAborted();
      this.end(text ? "" : words("nothingHeard"));
      if (text) writeDown(text);
    } catch (error) {
      this.unheard = error instanceof UnheardError ? error.recording : recording;
      this.end(explain(/** @type {Error} */ (error)), Boolean(this.unheard));
    }
  }

  tap() {
    if (this.step === "opening") this.end();
    else this.finishUtterance();
  }

  show() {
    if (this.step === "waiting" || this.step === "hearing") showPhase(this.listening, !this.isHeld);
  }

  async #listen() {
    await this.open();
    const never = () => false;
    const heard = this.hear({ patienceMs: PATIENCE_MS, isDeaf: never, isOverReply: never, onSpeech() {}, onEnd: () => this.#awaitText() });
    if (!this.signal.aborted) this.show();
    return heard;
  }

  /** @param {Blob} recording */
  #retry(recording) {
    this.#awaitText();
    return transcribe(recording, this.signal);
  }

  #awaitText() {
    this.step = "transcribing";
    this.releaseMicrophone();
    showPhase("transcribing");
  }
}
