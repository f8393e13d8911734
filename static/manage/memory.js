// The Memory panel: a box for each entry, and the budget as you type.
import { fetchJson } from "../js/api.js";
import { find, onClick } from "../js/dom.js";
import { locale } from "../js/words.js";
import { attach } from "./editing.js";
import { drawn, refresh, view } from "./index.js";

const DELIMITER = "\n§\n";

/** @param {HTMLFormElement} form */
function read(form) {
  const texts = [...form.querySelectorAll("textarea")].map(({ value }) => value);
  return form.querySelector(".entries") ? texts.map((text) => text.trim()).filter(Boolean).join(DELIMITER) : texts[0];
}

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 */
function fill(form, text) {
  const entries = form.querySelector(".entries");
  entries?.replaceChildren();
  if (entries) text.split(DELIMITER).filter(Boolean).forEach((entry) => addEntry(form, entry));
  else /** @type {HTMLTextAreaElement} */ (find("textarea", form)).value = text;
  showBudget(form);
}

/** @param {HTMLFormElement} form */
function addEntry(form, text = "") {
  const row = document.importNode(/** @type {HTMLTemplateElement} */ (find("template", form)).content, true);
  const box = Object.assign(find("textarea", row), { value: text });
  find(".entries", form).append(row);
  return box;
}

/** @param {HTMLFormElement} form */
function showBudget(form) {
  // The agent counts code points.
  const [used, limit] = [[...read(form)].length, Number(form.dataset.limit)];
  find(".budget", form).classList.toggle("over", used > limit);
  find(".budget progress", form).setAttribute("value", String(used));
  find(".budget span", form).textContent = `${used.toLocaleString(locale)} / ${limit.toLocaleString(locale)}`;
}

drawn.addEventListener("memory", () => {
  for (const form of view.querySelectorAll("form")) {
    form.oninput = () => showBudget(form);
    attach(form, {
      read: () => read(form),
      fill: (text) => fill(form, text),
      save: (content, base) => fetchJson("api/memory/write", { section: form.dataset.section, content, base }),
    });
  }
});

onClick("[data-add-entry]", (button) => addEntry(/** @type {HTMLFormElement} */ (button.closest("form"))).focus());

onClick("[data-remove-entry]", (button) => {
  const [form, row] = [/** @type {HTMLFormElement} */ (button.closest("form")), button.parentElement];
  (row?.nextElementSibling?.querySelector("button") ?? find("[data-add-entry]", form)).focus();
  row?.remove();
  form.dispatchEvent(new Event("input"));
});

// The agent may have written while the tab was hidden.
document.addEventListener("visibilitychange", () => document.hidden || (view.querySelector("#memoryPanel") && refresh()));
