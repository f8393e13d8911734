// Two soft notes: rising for news, and a higher pair for a request.

const NOTES_HZ = { news: [587, 784], request: [880, 1175] };
const NOTE_SECONDS = 0.16;
/** A page that nobody has touched may not play, and its promise to do so never settles. */
const START_MS = 300;

/**
 * @param {boolean} [isRequest]
 * @param {() => boolean} [isWanted] asked once this page is known to be able to play
 */
export async function chime(isRequest = false, isWanted = () => true) {
  const audio = new AudioContext();
  await Promise.race([audio.resume(), new Promise((resolve) => setTimeout(resolve, START_MS))]);
  setTimeout(() => audio.close(), 1000);
  if (audio.state !== "running" || !isWanted()) return;
  for (const [place, frequency] of NOTES_HZ[isRequest ? "request" : "news"].entries()) {
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + place * NOTE_SECONDS;
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}
