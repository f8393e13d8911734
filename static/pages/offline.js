// The page that stands in while the server is away. The draft can be written on, and the app returns by itself.
import { find } from "../js/dom.js";
import { loadDraft, newDraft, saveDraft } from "../js/drafts.js";
import { unstartedChat } from "../js/unstarted.js";

const RETRY_MS = 2000;
const PROBE_MS = 5000;

const root = new URL("..", document.baseURI).href;
const chat = /^session\/([\w-]+)/.exec(location.href.slice(root.length))?.[1] ?? unstartedChat();
const box = /** @type {HTMLTextAreaElement} */ (find("#draft"));
let isComposing = false;

async function probe() {
  const answer = await fetch(`${root}api/auth/status`, { redirect: "manual", signal: AbortSignal.timeout(PROBE_MS) }).catch(() => null);
  if (answer && answer.status < 502 && !isComposing) location.reload();
  else setTimeout(probe, RETRY_MS);
}

box.value = loadDraft(chat).text;
box.addEventListener("input", () => saveDraft(chat, newDraft(box.value)));
box.addEventListener("compositionstart", () => (isComposing = true));
box.addEventListener("compositionend", () => (isComposing = false));
box.addEventListener("blur", () => (isComposing = false));
setTimeout(probe, RETRY_MS);
