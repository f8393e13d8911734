import { fetchJson } from "../js/api.js";
import { onClick } from "../js/dom.js";
import { actOnceConfirmed, editInDialog, nameOf } from "./controls.js";
import { act } from "./index.js";
import { startOver, switchProfile } from "./switching.js";

onClick("[data-use-profile]", (button) => act(button, () => switchProfile(nameOf(button))));

onClick("[data-new-profile]", ({ dataset: { newProfile: name = "", source = "" } }) => {
  editInDialog("#profileDialog", { name, clone_from: source }, (values) => fetchJson("api/profile/create", { ...values, name: values.name.trim().toLowerCase() }));
});

onClick("[data-delete-profile]", (button) => {
  const isInUse = !button.closest("li")?.querySelector("[data-use-profile]");
  actOnceConfirmed(button, () => fetchJson("api/profile/delete", { name: nameOf(button) }).then(() => isInUse && startOver()));
});
