// Listing, searching and opening, one request at a time, with gzip.
import { footprint, repeated, timed } from "../measure.js";
import { LIST, RARE_WORD, renameLongChat } from "./chats.js";

const RUNS = 31;

export async function reads({ client, pid, longChat }) {
  const time = (path, before) =>
    repeated(async () => {
      await before?.();
      return timed(() => client.fetch(path));
    }, RUNS);
  const [chat, search] = [`/api/session?session_id=${longChat}&messages=1&resolve_model=0`, `/api/sessions/search?q=${RARE_WORD}&content=1&depth=0`];
  if (!(await client.json(search)).sessions.length) throw new Error("The search found nothing.");
  return {
    "List right after a write, ms": await time(LIST, () => renameLongChat(client, longChat)),
    "Search every message for a rare word, ms": await time(search),
    "Open the long chat's tail, ms": await time(`${chat}&msg_limit=30`),
    "Open it whole, ms": await time(chat),
    "Memory after reads, MiB": footprint(pid).mib,
  };
}
