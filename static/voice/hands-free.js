// A spoken conversation: each utterance is sent, and each reply is read as it streams. It never touches what is typed, or answers a card.
import { ensureChat } from "../js/navigation.js";
import { post } from "../js/requests.js";
import { messages, scrollToEnd } from "../js/scroll.js";
import { state } from "../js/state.js";
import { randomId } from "../js/storage.js";
import { UnheardError } from "./agent-ear.js";
import { showPhase, words } from "./bar.js";
import { writeDown } from "./dictation.js";
import { explain } from "./ears.js";
import { option } from "./options.js";
import { piecesOf } from "./prose.js";
import { hush, isEcho, isSounding, read, setPaused } from "./reading.js";
import { Session } from "./session.js";

const CHECK_MS = 100;
const IDLE_MS = 120_000;

const waitingCard = () => document.querySelector("#dock > .approval-card");

export class HandsFree extends Session {
  /** What the agent failed to write down. @type {Blob | undefined} */
  unheard;
  /** The latest turn that has been read, or that needs no reading. */
  #turn = state.turn ? undefined : state.lastTurn?.id;
  #toldCard = "";
  #mayTalkOver = option("talkOver") === "true";
  #activeAt = performance.now();

  constructor() {
    super("#btnVoiceMode");
  }

  async run() {
    try {
      await this.open();
      this.signal.throwIfAborted();
      const timer = setInterval(() => this.#check(), CHECK_MS);
      this.signal.addEventListener("abort", () => {
        clearInterval(timer);
        hush();
      });
      for (;;) await this.#takeUtterance();
    } catch (error) {
      if (error instanceof UnheardError) this.unheard = error.recording;
      this.end(explain(/** @type {Error} */ (error)), Boolean(this.unheard));
    }
  }

  tap() {
    if (this.step === "hearing") this.finishUtterance();
    else hush();
  }

  show() {
    if (this.step === "opening" || this.step === "transcribing") showPhase(this.step);
    else if (this.step === "hearing") showPhase(this.listening, !this.isHeld);
    else if (waitingCard()) showPhase("card");
    else if (isSounding()) showPhase("speaking");
    else showPhase(state.turn && !this.isHeld ? "working" : this.listening);
  }

  async #takeUtterance() {
    let wasOverReply = false;
    const text = await this.hear({
      patienceMs: Infinity,
      isDeaf: () => Boolean(waitingCard()) || (isSounding() && !this.#mayTalkOver && !this.isHeld),
      isOverReply: () => isSounding() && !this.isHeld,
      // Only a pause as yet: a cough must not cost the reply.
      onSpeech: () => {
        wasOverReply = isSounding() && !this.isHeld;
        setPaused(true);
      },
      onEnd() {},
    });
    this.signal.throwIfAborted();
    // These loudspeakers reach the microphone, and the agent would go on answering itself.
    if (wasOverReply && isEcho(text)) this.#mayTalkOver = false;
    else if (/[\p{L}\p{N}]/u.test(text)) await this.#send(text);
    setPaused(false);
  }

  /** @param {string} text */
  async #send(text) {
    this.#activeAt = performance.now();
    const chat = await ensureChat();
    this.signal.throwIfAborted();
    // It came up in mid-sentence, and these words were not meant for it.
    if (waitingCard()) return writeDown(text);
    hush();
    // Steering would answer a question, and a leading slash would run a command.
    const values = { message: text.replace(/^[\s/]+/, ""), mode: state.lacks.stop ? "queue" : "interrupt", key: randomId() };
    if (chat && (await post("ui/send", { ...values, chat }))) return scrollToEnd();
    if (!this.signal.aborted) writeDown(text);
    this.end();
  }

  #check() {
    const [turn, row] = [state.lastTurn?.id, messages.lastElementChild];
    if (turn && turn !== this.#turn && row?.matches(".assistant-turn")) {
      this.#turn = turn;
      read((signal) => piecesOf(row.id, signal, () => this.#newsOfCard())).catch(({ message }) => this.end(message));
    }
    if (state.turn || isSounding() || this.step !== "waiting") this.#activeAt = performance.now();
    if (performance.now() - this.#activeAt > IDLE_MS) this.end(words("idle"));
    else this.show();
  }

  /** Once for each, since the user may not be looking. */
  #newsOfCard() {
    const card = waitingCard();
    if (!card || card.id === this.#toldCard) return "";
    this.#toldCard = card.id;
    return words("card");
  }
}
