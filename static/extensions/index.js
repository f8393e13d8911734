// What extensions are given. It loads only beside them, after the app's own scripts and before theirs.
import "../js/controls.js";
import "./additions.js";
import { settingsOf, storageOf } from "./accessors.js";
import { registerConfigure } from "./configure.js";
import { watchForFaults } from "./faults.js";
import { registerOpenHandler } from "./sessions.js";
import "./shims.js";
import { registerSkin } from "./skins.js";
import { registerEngine } from "./speech.js";
import { renderTranscript } from "./transcript.js";
import { listen } from "./turns.js";

/** @type {Window["__HERMES_EXTENSION_CONFIG__"]} */
const config = JSON.parse(document.getElementById("extensionApi")?.dataset.config ?? "");
/** A copy, so that what a script does to the global changes nothing. */
const enabled = new Map(structuredClone(config.extensions).map((listed) => [listed.id, listed]));
/** @type {Map<string, Hermes.Extension>} */
const handles = new Map();

const settingsForExtension = (/** @type {string} */ id) => settingsOf(id, enabled.get(id));
const storageForExtension = (/** @type {string} */ id) => storageOf(id, enabled.get(id));

/** @param {string} id */
function register(id) {
  if (enabled.has(id) && !handles.has(id)) {
    const settings = Object.assign(settingsForExtension(id), { registerConfigure: registerConfigure.bind(null, id) });
    handles.set(id, Object.freeze({ id, settings, storage: storageForExtension(id), events: Object.freeze({ on: listen.bind(null, id) }) }));
  }
  return handles.get(id) ?? null;
}

watchForFaults();
window.__HERMES_EXTENSION_CONFIG__ = config;
window.hermesExt = { register, settings: { forExtension: settingsForExtension }, storage: { forExtension: storageForExtension } };
window.HermesExtensionSettings = { settingsForExtension, storageForExtension };
window.registerHermesSkin = registerSkin;
window.registerHermesTtsEngine = registerEngine;
window.registerHermesSessionOpenHandler = registerOpenHandler;
window.renderTranscript = renderTranscript;
