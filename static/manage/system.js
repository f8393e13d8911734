import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { onClick } from "../js/dom.js";
import { actOnceConfirmed, keepFresh } from "./controls.js";

const REFRESH_MS = 3000;

onClick("#btnRestartGateway", (button) => actOnceConfirmed(button, () => fetchJson("api/gateway/restart", {}).then(() => toast(button.dataset.begun ?? ""))));
keepFresh("system", REFRESH_MS);
