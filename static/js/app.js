// What reading and sending need. The page is first painted when this has run.
// Each module is one behaviour, and sets itself up when imported.
import "./approval.js";
import { form } from "./composer.js";
import "./media.js";
import { sayNotLoaded } from "./dialogs.js";
import { connect } from "./live.js";
import { resumeChat } from "./navigation.js";
import { followAddress } from "./screen.js";
import { resumePanel } from "./workspace.js";

// htmx starts on a timer, and until then sending would reload the page.
document.addEventListener("submit", ({ target }) => target === form && htmx.process(form), { capture: true });
connect();
resumeChat();
resumePanel();
followAddress();

// Unlike an import, a script element holds back the load event, which apps take to mean that the page is whole.
const controls = { type: "module", src: new URL("controls.js", import.meta.url).href, onerror: sayNotLoaded };
document.head.append(Object.assign(document.createElement("script"), controls));
