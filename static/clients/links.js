// Does what a link into the app asks for: `?profile=` chooses a profile, and `?q=` or `?prompt=` fills the message box. A link never sends.
import { chatUrl, screenInAddress } from "../js/address.js";
import { fetchJson } from "../js/api.js";
import { addToDraft } from "../js/composer.js";
import { showFailure } from "../js/requests.js";
import { state } from "../js/state.js";
import { switchProfile } from "../manage/switching.js";

/** The server has opened the chat that the link names, or else a new one, so the last three ask for nothing more. */
const KNOWN = ["q", "prompt", "profile", "session", "session_id", "action"];

/** @param {URLSearchParams} query */
export async function followLink(query) {
  if (!KNOWN.some((name) => query.has(name))) return;
  const [text, profile] = [query.get("q") || query.get("prompt"), query.get("profile")];
  // Or a reload would do it all again.
  for (const name of KNOWN) query.delete(name);
  if (!screenInAddress()) history.replaceState(history.state, "", withQuery(chatUrl(state.chat), query));
  try {
    if (profile && profile !== (await fetchJson("api/profile/active")).name) {
      // A chat that was begun but has no message belongs to the last profile, so the text waits for the next page.
      if (text) query.set("q", text);
      await switchProfile(profile, withQuery(chatUrl(state.isEmpty ? null : state.chat), query));
    }
  } catch (error) {
    showFailure(/** @type {Error} */ (error).message);
  }
  if (text) addToDraft(text);
}

/**
 * @param {string} address
 * @param {URLSearchParams} query
 */
function withQuery(address, query) {
  return Object.assign(new URL(address), { search: String(query) }).href;
}
