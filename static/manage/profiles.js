import { fetchJson } from "../js/api.js";
import { onClick } from "../js/dom.js";
import { randomId, remember } from "../js/storage.js";
import { forgetUnstarted, unstartedChat } from "../js/unstarted.js";
import { actOnceConfirmed, editInDialog, nameOf } from "./controls.js";
import { act } from "./index.js";

/** All that the windows show belongs to the last profile, so each loads afresh. */
function startOver() {
  forgetUnstarted(unstartedChat());
  remember("hermes-profile", randomId());
  history.replaceState(null, "", location.href);
  location.reload();
  return new Promise(() => {});
}

onClick("[data-use-profile]", (button) => act(button, () => fetchJson("api/profile/switch", { name: nameOf(button) }).then(startOver)));

onClick("[data-new-profile]", ({ dataset: { newProfile: name = "", source = "" } }) => {
  editInDialog("#profileDialog", { name, clone_from: source }, (values) => fetchJson("api/profile/create", { ...values, name: values.name.trim().toLowerCase() }));
});

onClick("[data-delete-profile]", (button) => {
  const isInUse = !button.closest("li")?.querySelector("[data-use-profile]");
  actOnceConfirmed(button, () => fetchJson("api/profile/delete", { name: nameOf(button) }).then(() => isInUse && startOver()));
});
