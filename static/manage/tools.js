// Toolsets and MCP servers.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { actOnceConfirmed, editInDialog, nameOf } from "./controls.js";
import { act, view } from "./index.js";

const WEB_ADDRESS = /^\s*https?:\/\//i;

/** @param {string} name */
const serverUrl = (name) => `api/mcp/servers/${encodeURIComponent(name.trim())}`;
/** One at a time, since each rewrites the agent's config. @type {Promise<unknown>} */
let toggling = Promise.resolve();

/** @param {string} text lines as in a `.env` file */
function variablesIn(text) {
  const lines = text.split("\n").map((line) => line.trim()).filter((line) => line && !line.startsWith("#"));
  return Object.fromEntries(lines.map((line) => {
    const [, name, , value] = /^(?:export\s+)?(\w+)\s*=\s*(["']?)(.*)\2$/.exec(line) ?? [];
    if (!name) throw new Error(find("#mcpVariables textarea").dataset.malformed);
    return [name, value];
  }));
}

/** @param {Record<string, string>} values */
async function add({ name, address, token, variables }) {
  const headers = token.trim() ? { Authorization: `Bearer ${token.trim()}` } : {};
  const server = WEB_ADDRESS.test(address) ? { url: address.trim(), headers } : { command_line: address, env: variablesIn(variables) };
  await fetchJson(serverUrl(name), server, undefined, "PUT");
}

/** @param {string} address */
function showFieldsFor(address) {
  find("#mcpVariables").hidden = WEB_ADDRESS.test(address);
  find("#mcpToken").hidden = !WEB_ADDRESS.test(address);
}

/** @param {HTMLElement} button */
async function test(button) {
  const [outcome, { waiting = "", works, fails }] = [find(".outcome", button.closest("li") ?? view), button.dataset];
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  outcome.textContent = waiting;
  outcome.dataset.tone = "unknown";
  const { ok, tools, error } = await fetchJson(`${serverUrl(nameOf(button))}/test`, {}).catch(({ message }) => ({ error: message }));
  outcome.textContent = ok ? `${works} ${tools.join(", ")}` : `${fails} ${error}`;
  outcome.dataset.tone = ok ? "good" : "bad";
  button.ariaBusy = null;
}

view.addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  const [enabled, url] = [control.checked, `api/${control.dataset.toggles}/${encodeURIComponent(nameOf(control))}`];
  if (!control.dataset.toggles) return;
  toggling = toggling.then(() => fetchJson(url, { enabled }, undefined, "PATCH")).catch(({ message }) => {
    control.checked = !enabled;
    toast(message, { tone: "error" });
  });
});
view.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches("#mcpDialog [name=address]")) showFieldsFor(target.value);
});
onClick("#btnAddMcp", () => {
  showFieldsFor("");
  editInDialog("#mcpDialog", {}, add);
});
onClick("[data-test-mcp]", test);
onClick("[data-remove-mcp]", (button) => actOnceConfirmed(button, () => fetchJson(serverUrl(nameOf(button)), {}, undefined, "DELETE")));
onClick("#btnReloadMcp", (button) => act(button, () => fetchJson("api/commands/exec", { command: "/reload-mcp" }).then(() => toast(button.dataset.done ?? ""))));
