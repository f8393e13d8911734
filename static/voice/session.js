// One use of the microphone, from the press that opens it to its release.
import { find } from "../js/dom.js";
import { hideBar, showPhase, showProblem } from "./bar.js";
import { BrowserEar } from "./browser-ear.js";
import { openEar } from "./ears.js";

export class Session {
  #ending = new AbortController();
  #microphone = new AbortController();
  #button;
  /** @type {Awaited<ReturnType<typeof openEar>> | undefined} */
  #ear;
  #isDone = false;
  signal = this.#ending.signal;
  isHeld = false;
  /** @type {"opening" | "waiting" | "hearing" | "transcribing"} */
  step = "opening";

  /** @param {string} button the selector of the one that stands for it */
  constructor(button) {
    this.#button = find(button);
    this.#button.ariaPressed = "true";
    showPhase("opening");
  }

  async open() {
    this.#ear = await openEar(this.#microphone.signal);
  }

  /**
   * The next utterance's text.
   * @param {Omit<import("./ears.js").Manner, "signal" | "isHeld" | "isDone">} manner
   */
  async hear(manner) {
    this.signal.throwIfAborted();
    [this.step, this.#isDone] = ["waiting", false];
    const reach = (/** @type {Session["step"]} */ step, /** @type {() => void} */ tell) => () => {
      this.step = step;
      tell();
    };
    const own = { signal: this.signal, isHeld: () => this.isHeld, isDone: () => this.#isDone };
    return (await this.#ear?.hear({ ...manner, ...own, onSpeech: reach("hearing", manner.onSpeech), onEnd: reach("transcribing", manner.onEnd) })) ?? "";
  }

  /** @returns {import("./bar.js").Phase} */
  get listening() {
    return this.isHeld ? "held" : this.#ear instanceof BrowserEar ? "byBrowser" : "listening";
  }

  finishUtterance() {
    this.#isDone = true;
  }

  releaseMicrophone() {
    this.#microphone.abort();
    this.#button.ariaPressed = "false";
  }

  /**
   * @param {string} [problem] stays on show
   * @param {boolean} [canRetry]
   */
  end(problem, canRetry) {
    if (this.signal.aborted) return;
    this.#ending.abort();
    this.releaseMicrophone();
    if (problem) showProblem(problem, canRetry);
    else hideBar();
  }
}
