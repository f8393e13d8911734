// An OpenAI-compatible model that follows a script written in the prompt, one directive a line:
//
//   @think TEXT        reason
//   @say TEXT          write TEXT, in which \n is a line break
//   @count N MS [FROM] write N numbered words ("w0 w1 …"), MS milliseconds apart
//   @stamp N MS        the same, but each word is the time of its writing: "t" and microseconds
//   @pace MS           leave MS milliseconds between the words of later @say lines
//   @hold NAME         wait until the test releases NAME
//   @also NAME JSON    call a tool together with the next one
//   @tool NAME JSON    call a tool, and go on once its result is back
//   @fail STATUS       answer with that HTTP error
//
// A prompt without directives is echoed. A line "title: TEXT" in it decides the chat's generated title, with the model's name for THE_MODEL.
// A Kanban worker completes its card.
// A commit message names the first file that it is asked about.
// A summary that quotes "hold-summary-NAME" waits for NAME.
// A goal is judged done on its second turn, or once "goal-met" is said.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

export const MODELS = [{ id: "scripted" }, { id: "scripted-large", pricing: { prompt: "0", completion: "0.001" } }, { id: "scripted-small" }];

export class ScriptedModel {
  /** The body of every request that belonged to a turn. */
  requests = [];
  #holds = new Map();

  release(name) {
    this.#hold(name).release();
  }

  async complete(request, response) {
    // Side requests, such as for a summary, quote the prompt but offer no tools.
    const isTurn = Boolean(request.tools?.length);
    if (isTurn) this.requests.push(request);
    if (!isTurn) await this.#holdSummary(request);
    const round = isTurn ? currentRound(request.messages) : [["say", sideAnswer(request.messages).replace("THE_MODEL", request.model)]];
    const failure = round.find(([name]) => name === "fail");
    if (failure) {
      response.writeHead(Number(failure[1]), { "content-type": "application/json" });
      return response.end(JSON.stringify({ error: { message: `scripted failure ${failure[1]}` } }));
    }
    const finish = round.some(([name]) => name === "tool") ? "tool_calls" : "stop";
    const head = { id: randomUUID(), model: request.model };
    const promptTokens = Math.round(JSON.stringify(request.messages).length / 4);
    const usage = { prompt_tokens: promptTokens, completion_tokens: 7, total_tokens: promptTokens + 7 };
    if (!request.stream) {
      let content = "";
      for await (const delta of this.#deltas(round)) content += delta.content ?? "";
      const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }];
      response.writeHead(200, { "content-type": "application/json" });
      return response.end(JSON.stringify({ ...head, object: "chat.completion", choices, usage }));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (choice, more) => {
      const chunk = { ...head, object: "chat.completion.chunk", choices: [{ index: 0, ...choice }], ...more };
      response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    };
    send({ delta: { role: "assistant" } });
    for await (const delta of this.#deltas(round)) {
      if (response.destroyed) return;
      send({ delta });
    }
    send({ delta: {}, finish_reason: finish }, { usage });
    response.end("data: [DONE]\n\n");
  }

  async *#deltas(round) {
    let [pace, index] = [0, 0];
    for (const [name, rest] of round) {
      if (name === "think") yield { reasoning_content: rest };
      if (name === "pace") pace = Number(rest);
      if (name === "hold") await this.#hold(rest).released;
      if (name === "say") yield* paced(rest.replaceAll("\\n", "\n").match(/\s*\S+\s*/g) ?? [], pace);
      if (name === "count") {
        const [length, gap, from = 0] = rest.split(" ").map(Number);
        yield* paced(Array.from({ length }, (_, n) => `w${from + n} `), gap);
      }
      if (name === "stamp") {
        const [length, gap] = rest.split(" ").map(Number);
        yield* paced(stamps(length), gap);
      }
      if (name === "tool" || name === "also") {
        const [, tool, args] = /^(\S+) (.*)$/.exec(rest);
        const id = `call_${randomUUID().slice(0, 8)}`;
        yield { tool_calls: [{ index: index++, id, type: "function", function: { name: tool, arguments: args } }] };
      }
    }
  }

  async #holdSummary({ messages }) {
    const name = /hold-summary-(\w+)/.exec(JSON.stringify(messages))?.[1];
    if (name) await this.#hold(name).released;
  }

  #hold(name) {
    if (!this.#holds.has(name)) {
      const hold = {};
      hold.released = new Promise((resolve) => (hold.release = resolve));
      this.#holds.set(name, hold);
    }
    return this.#holds.get(name);
  }
}

function* stamps(length) {
  for (let n = 0; n < length; n += 1) yield `t${Math.round((performance.timeOrigin + performance.now()) * 1000)} `;
}

async function* paced(words, gap) {
  for (const content of words) {
    yield { content };
    if (gap) await sleep(gap);
  }
}

function sideAnswer(messages) {
  const [instructions, text] = [JSON.stringify(messages[0].content), JSON.stringify(messages)];
  if (/judge/i.test(instructions)) return JSON.stringify({ done: /\[Continuing|goal-met/.test(text), reason: "scripted" });
  if (/git commit message/.test(instructions)) return `Change ${/Files:\n. (.*)/.exec(messages.at(-1).content)[1]}`;
  if (/title/i.test(instructions.slice(0, 200))) return /title: ([\w ]+)/.exec(JSON.stringify(messages.slice(1)))?.[1] ?? `Chat ${randomUUID().slice(0, 8)}`;
  return "A scripted summary.";
}

/** The directives between the tool calls that have been made and the next one. */
function currentRound(messages) {
  const start = messages.findLastIndex(({ role }) => role === "user");
  const { content } = messages[start];
  const prompt = Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : String(content);
  const rounds = prompt.startsWith("work kanban task") ? [[["tool", 'kanban_complete {"summary":"A scripted result."}']], []] : [[]];
  for (const [, name, rest] of prompt.matchAll(/^@(\w+) ?(.*)$/gm)) {
    rounds.at(-1).push([name, rest]);
    if (name === "tool") rounds.push([]);
  }
  const made = messages.slice(start).filter((message) => message.tool_calls?.length).length;
  const fallback = made ? "Finished." : `echo: ${prompt.slice(0, 200)}`;
  const round = rounds[made]?.length ? rounds[made] : [["say", fallback]];
  return round.every(([name]) => name === "hold") ? [...round, ["say", "Working."]] : round;
}
