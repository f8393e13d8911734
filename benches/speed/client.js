// HTTP with little work of its own, so that the times are the server's.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

export class Client {
  #connections = new Agent({ keepAlive: true });

  constructor(url) {
    this.url = url;
  }

  /** Resolves once the headers are in. */
  async open(path, body, headers) {
    const options = { method: body ? "POST" : "GET", agent: this.#connections, headers: { "content-type": "application/json", ...headers } };
    const [response] = await once(request(this.url + path, options).end(body && JSON.stringify(body)), "response");
    if (response.statusCode >= 300) throw new Error(`${path} answered ${response.statusCode}: ${await buffer(response)}`);
    return response;
  }

  /** The body as it was on the wire. */
  async fetch(path, body) {
    return buffer(await this.open(path, body, { "accept-encoding": "gzip" }));
  }

  async json(path, body) {
    const wire = await this.fetch(path, body);
    return JSON.parse(wire[0] === 0x1f ? gunzipSync(wire) : wire);
  }

  /** Each server-sent event, with the time of its arrival. */
  async *events(path) {
    let rest = "";
    for await (const chunk of (await this.open(path)).setEncoding("utf8")) {
      const [at, blocks] = [performance.now(), (rest + chunk).split("\n\n")];
      rest = blocks.pop();
      for (const block of blocks) {
        const data = JSON.parse(/^data: ?(.*)$/m.exec(block)?.[1] ?? "{}");
        const name = /^event: ?(.*)$/m.exec(block)?.[1];
        if (name === "stream_end") return;
        yield { at, name, data };
      }
    }
  }

  async newChat() {
    return (await this.json("/api/session/new", {})).session.session_id;
  }

  /** Returns the path of the turn's events. */
  async start(chat, message) {
    return `/api/chat/stream?stream_id=${(await this.json("/api/chat/start", { session_id: chat, message })).stream_id}`;
  }

  close() {
    this.#connections.destroy();
  }
}
