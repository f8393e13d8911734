// Keeps the scripts that Hermes-Android adds for the Python WebUI's page from getting in this one's way.
import { chatUrl, screenInAddress } from "../js/address.js";
import { state } from "../js/state.js";
import { toggle } from "../js/workspace.js";
import { addStyles } from "../styles.js";

addStyles(new URL("android.css", import.meta.url));

// After any tap on a button with this id, the app forces the panel open, even after the tap that closes it.
toggle.removeAttribute("id");

// Builds up to 21 August 2026 take the focus from every field in a dialog. They listen on the document.
addEventListener("focus", (event) => event.target instanceof Element && event.target.closest("dialog") && event.stopPropagation(), { capture: true });

// A link or a notification opens a chat at its long address.
if (state.chat && !screenInAddress()) history.replaceState(history.state, "", chatUrl(state.chat) + location.search + location.hash);
