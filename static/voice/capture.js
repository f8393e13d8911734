// Runs on the audio thread, and posts the microphone's sound in frames of the rate and length that it is given.

/** @type {any} */
const scope = globalThis;

class Capture extends scope.AudioWorkletProcessor {
  #filled = 0;
  #sum = 0;
  #count = 0;
  #due = 0;

  /** @param {{processorOptions: {rate: number, length: number}}} options */
  constructor({ processorOptions: { rate, length } }) {
    super();
    this.step = scope.sampleRate / rate;
    this.frame = new Float32Array(length);
  }

  /** @param {Float32Array[][]} inputs */
  process([[samples]]) {
    for (const sample of samples ?? []) {
      this.#sum += sample;
      this.#count += 1;
      if (++this.#due < this.step) continue;
      // The mean damps the tones that are too high for the new rate.
      for (; this.#due >= this.step; this.#due -= this.step) this.#add(this.#sum / this.#count);
      this.#sum = this.#count = 0;
    }
    return true;
  }

  /** @param {number} sample */
  #add(sample) {
    this.frame[this.#filled] = sample;
    this.#filled = (this.#filled + 1) % this.frame.length;
    if (!this.#filled) this.port.postMessage(this.frame);
  }
}

scope.registerProcessor("capture", Capture);
