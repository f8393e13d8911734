// The chats that are measured: rounds of a question, a tool's call and result, and an answer with a list and code.
import { seededRandom } from "../measure.js";

export const LIST = "/api/sessions?sidebar_source=webui&exclude_hidden=1";
export const RARE_WORD = "narwhalesque";
const LONG_TITLE = "The long chat";
const CHATS_WITH_RARE_WORD = 20;
const VOCABULARY = ("a an and as at by for from in it of on or the to with branch build cache check client commit config deploy error file " +
  "index job log memory module network parser patch queue release request retry review schema server socket test thread timeout token value worker").split(" ");

function messages(number, length, hasRareWord) {
  const random = seededRandom(number + 7);
  const word = () => VOCABULARY[Math.floor(random() * VOCABULARY.length)];
  const words = (count) => Array.from({ length: count }, word).join(" ");
  const code = (lines) => Array.from({ length: lines }, (_, line) => `${word()}_${line} = fetch("${word()}", ${Math.floor(random() * 1000)})`).join("\n");
  const round = (_, n) => {
    const call = { id: `call_${number}_${n}`, type: "function", function: { name: "read_file", arguments: JSON.stringify({ path: `lib/${word()}.py` }) } };
    const answer = [`## ${words(4)}`, `${words(75)}.`, `- **${words(2)}** ${words(12)}\n- \`${word()}\` ${words(12)}`, `\`\`\`python\n${code(12)}\n\`\`\``, `${words(30)}.`];
    return [
      { role: "user", content: `${words(30)}${hasRareWord && n === 0 ? ` ${RARE_WORD}` : ""}?` },
      { role: "assistant", content: `${words(12)}.`, tool_calls: [call] },
      { role: "tool", tool_call_id: call.id, content: JSON.stringify({ content: code(42) }) },
      { role: "assistant", content: answer.join("\n\n") },
    ];
  };
  return Array.from({ length: length / 4 }, round).flat().map((message, n) => ({ ...message, timestamp: 1_700_000_000 + number * 3000 + n }));
}

/** Imports those that the server lacks. Returns the long chat's id. */
export async function seed(client, count) {
  const rows = (await client.json(LIST)).sessions;
  const titles = new Set(rows.map(({ title }) => title));
  const spacing = Math.ceil(count / CHATS_WITH_RARE_WORD);
  for (let number = 0; number < count; number += 1) {
    const title = `Chat ${number}`;
    if (!titles.has(title)) await client.fetch("/api/session/import", { title, messages: messages(number, 20, number % spacing === 0) });
  }
  const long = rows.find(({ title }) => title.startsWith(LONG_TITLE));
  return (long ?? (await client.json("/api/session/import", { title: LONG_TITLE, messages: messages(count, 2000) })).session).session_id;
}

export const renameLongChat = (client, chat) => client.fetch("/api/session/rename", { session_id: chat, title: `${LONG_TITLE} ${Date.now()}` });
