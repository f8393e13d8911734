// The login page's passkey button.
import { find, onClick } from "../js/dom.js";
import { signInWithPasskey } from "./passkeys.js";

onClick("#btnPasskey", () => {
  const next = /** @type {HTMLInputElement} */ (find("[name=next]")).value;
  find("#loginError").textContent = "";
  signInWithPasskey().then(
    // The login page sends on whoever is signed in, and checks where to.
    () => location.replace(`login?${new URLSearchParams({ next })}`),
    ({ message }) => (find("#loginError").textContent = message),
  );
});
