// The Skills panel: search, the switches, deleting, and the editor.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { openPanel } from "../js/screen.js";
import { ask } from "./controls.js";
import { attach } from "./editing.js";
import { drawn, view } from "./index.js";

const SKELETON = "---\nname: \ndescription: \n---\n\n";
/** The agent's 100,000 characters, at their widest. */
const MAX_FILE_BYTES = 400_000;

/** It outlasts a visit to one of the skills found. */
let query = "";
/** The agent rewrites its whole configuration for each, so they go in order. */
let toggles = Promise.resolve();

/** @param {unknown} error */
const report = (error) => toast(/** @type {Error} */ (error).message, { tone: "error" });
/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toLowerCase();

function filter() {
  const words = folded(query).split(/\s+/);
  for (const group of view.querySelectorAll("section")) {
    for (const row of group.querySelectorAll("li")) {
      const text = folded(`${find("h3", group).textContent} ${row.textContent}`);
      row.hidden = !words.every((word) => text.includes(word));
    }
    group.hidden = !group.querySelector("li:not([hidden])");
  }
  find("#noSkillMatches").hidden = Boolean(view.querySelector("section:not([hidden])"));
}

/** @param {HTMLFormElement} form */
function attachEditor(form) {
  const box = /** @type {HTMLTextAreaElement} */ (find("textarea", form));
  const picker = /** @type {HTMLInputElement} */ (find("#skillFile"));
  let name = "";
  attach(form, {
    read: () => box.value,
    fill: (text) => (box.value = text || SKELETON),
    save: async (content, base) => {
      const fields = new FormData(form);
      ({ name } = await fetchJson("api/skills/save", { name: form.dataset.skill || fields.get("title"), category: fields.get("category"), content, base }));
    },
    onSaved: () => openPanel(`manage/skills?${new URLSearchParams({ skill: name })}`),
  });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    find(".form-error", form).textContent = file.size > MAX_FILE_BYTES ? (form.dataset.tooLarge ?? "") : "";
    if (file.size <= MAX_FILE_BYTES) box.value = decode(new Uint8Array(await file.arrayBuffer()));
    picker.value = "";
    form.dispatchEvent(new Event("input"));
  };
}

/**
 * Windows editors may save UTF-16, or their old code page.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

drawn.addEventListener("skills", () => {
  const form = view.querySelector("form");
  if (form) attachEditor(form);
  const search = view.querySelector("#skillSearch");
  if (!(search instanceof HTMLInputElement)) return;
  search.value = query;
  search.oninput = () => {
    query = search.value;
    filter();
  };
  filter();
});

onClick("[data-open-skill-file]", () => find("#skillFile").click());

onClick("[data-toggle-skill]", (element) => {
  const control = /** @type {HTMLInputElement} */ (element);
  const choice = { name: control.dataset.toggleSkill, enabled: control.checked };
  toggles = toggles.then(() => fetchJson("api/skills/toggle", choice)).catch((error) => {
    control.checked = !choice.enabled;
    report(error);
  });
});

onClick("[data-delete-skill]", async (button) => {
  const name = button.dataset.deleteSkill;
  if (!(await ask(button, { danger: true }))) return;
  await fetchJson("api/skills/delete", { name }).then(() => view.querySelector("#skillPanel") && openPanel("manage/skills"), report);
});
