// The microphone as frames of samples. Unlike a MediaRecorder's file, they can be cut to begin just before the first word.
import { words } from "./bar.js";

const RATE = 16_000;
export const FRAME_MS = 20;

/** @type {Record<string, string>} */
const REFUSALS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "noMicrophone", OverconstrainedError: "noMicrophone" };

/** Throws if no page at this address can have the microphone. */
export function checkOrigin() {
  if (!isSecureContext) throw new Error(words("insecure"));
  const { permissionsPolicy, featurePolicy = permissionsPolicy } = /** @type {any} */ (document);
  if (featurePolicy?.allowsFeature("microphone") === false) throw new Error(words("forbidden"));
}

/**
 * @param {AbortSignal} signal releases the microphone
 * @returns {Promise<() => Promise<Float32Array>>} gives the next frame. None is lost while nobody asks
 */
export async function openMicrophone(signal) {
  const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch(({ name }) => Promise.reject(new Error(words(REFUSALS[name] ?? "microphoneFailed"))));
  const [track] = stream.getTracks();
  // It may have been called off while the browser was asking for permission.
  if (signal.aborted) track.stop();
  signal.throwIfAborted();
  signal.addEventListener("abort", () => track.stop());
  const context = new AudioContext();
  signal.addEventListener("abort", () => context.close());
  await context.audioWorklet.addModule(new URL("capture.js", import.meta.url));
  signal.throwIfAborted();
  const processorOptions = { rate: RATE, length: (RATE * FRAME_MS) / 1000 };
  const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit", processorOptions });
  context.createMediaStreamSource(stream).connect(capture);
  context.resume();
  /** @type {ReadableStream<Float32Array>} */
  const frames = new ReadableStream({
    start(queue) {
      const end = (/** @type {unknown} */ reason) => {
        capture.port.onmessage = null;
        queue.error(reason);
      };
      capture.port.onmessage = ({ data }) => queue.enqueue(data);
      track.onended = () => end(new Error(words("microphoneFailed")));
      signal.addEventListener("abort", () => end(signal.reason));
    },
  });
  const reader = frames.getReader();
  return async () => /** @type {Float32Array} */ ((await reader.read()).value);
}

/**
 * Every provider reads this format, and needs no other program for it.
 * @param {Float32Array[]} frames
 */
export function toWav(frames) {
  const size = frames.reduce((sum, { length }) => sum + length * 2, 0);
  const file = new DataView(new ArrayBuffer(44 + size));
  [..."RIFF____WAVEfmt ____________________data"].forEach((letter, at) => file.setUint8(at, letter.charCodeAt(0)));
  // Sizes and rates; then plain samples, one channel, two bytes and 16 bits.
  for (const [at, value] of [[4, 36 + size], [16, 16], [24, RATE], [28, RATE * 2], [40, size]]) file.setUint32(at, value, true);
  for (const [at, value] of [[20, 1], [22, 1], [32, 2], [34, 16]]) file.setUint16(at, value, true);
  let at = 42;
  for (const frame of frames) for (const sample of frame) file.setInt16((at += 2), Math.max(-1, Math.min(1, sample)) * 0x7fff, true);
  return new Blob([file], { type: "audio/wav" });
}
