// A signed-in script, using the published port.
import assert from "node:assert/strict";
import { until } from "./shell.js";

export const PAGE = "http://127.0.0.1:8787";

export const tool = (name, args) => `@tool ${name} ${JSON.stringify(args)}`;

export class Client {
  #cookie = "";

  static async signIn(password) {
    await until("the page", async () => (await fetch(`${PAGE}/health`)).ok);
    const client = new Client();
    const response = await client.#fetch("/api/auth/login", { password });
    client.#cookie = response.headers.get("set-cookie").split(";")[0];
    return client;
  }

  async call(path, body) {
    return (await this.#fetch(path, body)).json();
  }

  /** The connection report, once all these transports are ready. */
  connected(...names) {
    return until(`the transports ${names}`, async () => {
      const report = await this.call("/api/connection");
      for (const name of names) assert.equal(report.transports.find((row) => row.name === name).state, "ready", JSON.stringify(report.endpoints));
      return report;
    });
  }

  async send(message, chat) {
    chat ??= (await this.call("/api/session/new", {})).session.session_id;
    const { stream_id } = await this.call("/api/chat/start", { session_id: chat, message });
    return { chat, stream: stream_id };
  }

  /** The turn's first event that has one of these names. A turn that ends without one is a failure. */
  async event({ stream }, ...names) {
    const response = await this.#fetch(`/api/chat/stream?stream_id=${stream}`);
    let text = "";
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
      text += piece;
      const blocks = text.split("\n\n").slice(0, -1);
      const found = blocks.find((block) => names.includes(/^event: ?(.*)$/m.exec(block)?.[1]));
      if (found) return JSON.parse(/^data: ?(.*)$/m.exec(found)[1]);
    }
    assert.fail(`The turn had no ${names}:\n${text}`);
  }

  async answer(turn) {
    const { session, usage } = await this.event(turn, "done");
    return { text: session.messages.at(-1).content, transport: usage.transport };
  }

  /** Has the agent remove a folder, which it asks about first. Gives the transport that was used. */
  async chatWithApproval(exists) {
    const made = await this.send(tool("terminal", { command: "mkdir -p /workspace/doomed" }));
    const { session } = await this.event(made, "done");
    const turn = await this.send(`${tool("terminal", { command: "rm -rf /workspace/doomed" })}\n@say Removed it.`, made.chat);
    const { approval_id, command } = await this.event(turn, "approval");
    assert.equal(command, "rm -rf /workspace/doomed");
    assert.equal(await exists("/workspace/doomed"), true, JSON.stringify(session.messages));
    await this.call("/api/approval/respond", { session_id: turn.chat, approval_id, choice: "once" });
    const { text, transport } = await this.answer(turn);
    assert.equal(text, "Removed it.");
    assert.equal(await exists("/workspace/doomed"), false);
    return transport;
  }

  async #fetch(path, body) {
    const write = body && { method: "POST", body: JSON.stringify(body) };
    const headers = { cookie: this.#cookie, connection: "close" };
    const response = await fetch(PAGE + path, { ...write, headers, signal: AbortSignal.timeout(300_000) });
    if (!response.ok) assert.fail(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }
}
