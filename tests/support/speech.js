// Sound for Chromium's fake microphone, and an OpenAI-compatible speech provider for the agent.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const RATE = 16_000;

/** Each part is seconds and a pitch in hertz, or no pitch for silence. It has overtones and syllables, or noise suppression would remove it. */
export function wav(...parts) {
  const samples = parts.flatMap(([seconds, pitch = 0]) =>
    Array.from({ length: seconds * RATE }, (_, n) => {
      const tone = [1, 2, 3].reduce((sum, overtone) => sum + Math.sin((2 * Math.PI * pitch * overtone * n) / RATE) / overtone, 0);
      return 9000 * tone * Math.abs(Math.sin((4 * Math.PI * n) / RATE));
    }),
  );
  const data = Buffer.from(Int16Array.from(samples).buffer);
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  return Buffer.concat([Buffer.from("RIFF"), numbers(36 + data.length), Buffer.from("WAVEfmt "), numbers(16, 0x10001, RATE, RATE * 2, 0x100002), Buffer.from("data"), numbers(data.length), data]);
}

/** Has the browser decode a clip, and gives its length, how long it is loud, and the strongest of `pitches`. */
export function analyse(page, clip, pitches) {
  const inPage = async ([encoded, candidates, rate]) => {
    const file = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
    const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(file.buffer);
    const samples = sound.getChannelData(0);
    const tenths = Array.from({ length: sound.duration * 10 }, (_, n) => samples.subarray((n * rate) / 10, ((n + 1) * rate) / 10));
    const along = (part, pitch, wave) => part.reduce((sum, sample, n) => sum + sample * wave((2 * Math.PI * pitch * n) / rate), 0);
    const strength = (pitch) => tenths.reduce((sum, part) => sum + Math.hypot(along(part, pitch, Math.sin), along(part, pitch, Math.cos)), 0);
    const loudSeconds = tenths.filter((part) => part.some((sample) => Math.abs(sample) > 0.02)).length / 10;
    return { seconds: sound.duration, loudSeconds, pitch: candidates.toSorted((a, b) => strength(b) - strength(a))[0] };
  };
  return page.evaluate(inPage, [clip.toString("base64"), pitches, RATE]);
}

export class SpeechProvider {
  /** The files that it was sent. */
  recordings = [];
  /** What the next recordings turn out to say. An Error is a refusal. With none left, they hold no words. */
  transcripts = [];
  /** The texts that it was asked to speak. */
  spoken = [];
  /** Makes the sound of a text. */
  voice = () => wav([0.2, 220]);
  #server = createServer((request, response) => this.#serve(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const openai = { api_key: "none", base_url: `http://127.0.0.1:${this.#server.address().port}/v1` };
    this.agentConfig = { stt: { provider: "openai", openai }, tts: { provider: "openai", openai } };
    return this;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(request, response) {
    const body = new Response(await buffer(request), { headers: { "content-type": request.headers["content-type"] } });
    if (request.url === "/v1/audio/speech") {
      const { input } = await body.json();
      this.spoken.push(input);
      return response.end(this.voice(input));
    }
    this.recordings.push(Buffer.from(await (await body.formData()).get("file").arrayBuffer()));
    const next = this.transcripts.shift() ?? "";
    if (next instanceof Error) response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify({ error: { message: next.message } }));
    else response.writeHead(200, { "content-type": "text/plain; charset=utf-8" }).end(next);
  }
}
