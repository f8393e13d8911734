// The end of the first run: the workspace, a password and the first message.
import { chatUrl } from "../js/address.js";
import { fetchJson, whileLoginChanges } from "../js/api.js";
import { onClick } from "../js/dom.js";
import { openChat } from "../js/navigation.js";
import { leaveScreen } from "../js/screen.js";
import { field, forget, onSubmit } from "./provider-forms.js";

const close = () => fetchJson("api/settings", { onboarding_completed: true });

/** @param {HTMLFormElement} form */
function chosenPassword(form) {
  if (!form.querySelector("#setupPassword")) return "";
  const { value, minLength } = field("setupPassword");
  if (value !== field("setupPasswordAgain").value) throw new Error(form.dataset.differ);
  if (value && value.trim().length < minLength) throw new Error(form.dataset.tooShort);
  return value;
}

/** @returns {Promise<string>} its id */
async function startChat() {
  const [{ value: workspace, defaultValue: usual }, message] = [field("setupWorkspace"), field("setupMessage").value.trim()];
  if (workspace !== usual) {
    await fetchJson("api/workspaces/add", { path: workspace, create: true }).catch((error) => {
      if (error.english !== "Workspace already in list") throw error;
    });
  }
  const { session } = await fetchJson("api/session/new", { workspace });
  // Only a change of workspace is remembered for later chats.
  if (workspace !== usual) await fetchJson("api/session/update", { session_id: session.session_id, workspace });
  if (message) await fetchJson("api/chat/start", { session_id: session.session_id, message });
  return session.session_id;
}

onSubmit("finishForm", async (form) => {
  const password = chosenPassword(form);
  await close();
  // If the password is refused, the next try must not send the message again.
  const chat = (form.dataset.chat ??= await startChat());
  // It comes last, because this page's CSRF token is of no use once the login is on.
  if (password) await whileLoginChanges(fetchJson("api/settings", { _set_password: password }));
  forget(form);
  if (password) location.assign(chatUrl(chat));
  else openChat(chat);
});

onClick("#btnSkipSetup", () => {
  leaveScreen();
  // At worst it offers itself again.
  close().catch(() => {});
});
