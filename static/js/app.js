// Each module is one behaviour, and sets itself up when imported.
import "./announcer.js";
import "./appearance.js";
import "./approval.js";
import "./chat-menu.js";
import "./command-menu.js";
import "./composer.js";
import "./copy.js";
import "./diagram.js";
import "./focus.js";
import "./frame.js";
import "./jump.js";
import "./keys.js";
import "./lacks.js";
import "./media.js";
import "./path-links.js";
import "./path-menu.js";
import "./picker.js";
import "./question.js";
import "./queue.js";
import "./requests.js";
import "./rewind.js";
import "./saved-prompts.js";
import "./spaces.js";
import "./time.js";
import "./usage.js";
import "./voice.js";
import { connect } from "./live.js";
import { resumeChat } from "./navigation.js";
import { followAddress } from "./screen.js";
import { resumePanel } from "./workspace.js";

// htmx starts on a timer, and until then a form would reload the page.
htmx.process(document.body);
connect();
resumeChat();
resumePanel();
followAddress();
