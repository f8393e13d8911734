// Changing the profile that this browser uses.
import { fetchJson } from "../js/api.js";
import { randomId, remember } from "../js/storage.js";
import { forgetUnstarted, unstartedChat } from "../js/unstarted.js";

/**
 * All that the windows show belongs to the last profile, so each loads afresh.
 * @param {string} [address] where this one goes on
 * @returns {Promise<never>}
 */
export function startOver(address = location.href) {
  forgetUnstarted(unstartedChat());
  remember("hermes-profile", randomId());
  history.replaceState(null, "", address);
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {string} name
 * @param {string} [address]
 */
export async function switchProfile(name, address) {
  await fetchJson("api/profile/switch", { name });
  return startOver(address);
}
