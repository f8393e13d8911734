// The browser's own speech recognition. It opens the microphone by itself, and most browsers send the sound to their maker.
import { locale } from "../js/words.js";
import { showLevel, words } from "./bar.js";
import { numberOption } from "./options.js";

const CHECK_MS = 100;
/** @type {Record<string, string>} */
const FAULTS = { "not-allowed": "refused", "audio-capture": "noMicrophone" };

/** @type {any} */
const { webkitSpeechRecognition, SpeechRecognition = webkitSpeechRecognition } = window;

export class BrowserEar {
  static exists = Boolean(SpeechRecognition);

  /** @param {import("./ears.js").Manner} manner */
  async hear(manner) {
    // It has no echo cancellation, and would take down the reply.
    const isDeaf = () => manner.isDeaf() || manner.isOverReply();
    while (isDeaf() && !manner.signal.aborted) await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    manner.signal.throwIfAborted();
    const recognition = Object.assign(new SpeechRecognition(), { lang: locale, continuous: true, interimResults: true });
    const { promise, resolve, reject } = Promise.withResolvers();
    let [text, heardAt] = ["", performance.now()];
    recognition.onresult = (/** @type {{results: SpeechRecognitionResultList}} */ { results }) => {
      if (!text) manner.onSpeech();
      [text, heardAt] = [Array.from(results, (result) => result[0].transcript).join(""), performance.now()];
    };
    recognition.onerror = (/** @type {{error: string}} */ { error }) => {
      if (error !== "no-speech" && error !== "aborted") reject(new Error(words(FAULTS[error] ?? "noRecognition")));
    };
    recognition.onend = () => resolve(text.trim());
    const timer = setInterval(() => {
      const quietMs = performance.now() - heardAt;
      showLevel(text && quietMs < 300 ? 0.1 : 0);
      if (!text && isDeaf()) recognition.abort();
      else if (manner.isDone() || (!manner.isHeld() && quietMs > (text ? numberOption("pause") : manner.patienceMs))) recognition.stop();
    }, CHECK_MS);
    const abort = () => reject(manner.signal.reason);
    manner.signal.addEventListener("abort", abort);
    try {
      recognition.start();
      return /** @type {string} */ (await promise);
    } finally {
      clearInterval(timer);
      manner.signal.removeEventListener("abort", abort);
      recognition.abort();
    }
  }
}
