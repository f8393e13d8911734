// The menu that a leading slash opens.
import { fetchMarkup } from "./api.js";
import { write } from "./composer.js";
import { find, isImeKey, onClick } from "./dom.js";
import { OptionList } from "./options.js";

const FRESH_MS = 15000;

const box = /** @type {HTMLTextAreaElement} */ (find("#msg"));
const form = /** @type {HTMLFormElement} */ (find("#composerWrap"));
const options = new OptionList(find("#commandMenu"), box);
let loadedAt = -Infinity;

function typedName() {
  return /^\/([\p{L}\p{N}_-]*)$/u.exec(box.value)?.[1].toLowerCase();
}

async function load() {
  loadedAt = performance.now();
  try {
    options.list.innerHTML = await fetchMarkup("ui/commands");
    show();
  } catch {
    // The command can still be typed in full, and the send reports any failure.
    loadedAt = -Infinity;
  }
}

function show() {
  const typed = typedName();
  if (typed === undefined || document.activeElement !== box) return close();
  const names = (/** @type {HTMLElement} */ { dataset }) => `${dataset.name} ${dataset.aliases}`.trim().split(" ");
  for (const option of options.all) option.hidden = !names(option).some((name) => `-${name}`.includes(`-${typed}`));
  const { shown } = options;
  options.list.hidden = !shown.length;
  options.activate(shown.find((option) => names(option).includes(typed)) ?? shown[0]);
}

function close() {
  options.list.hidden = true;
  options.activate(undefined);
}

box.addEventListener("input", () => {
  if (typedName() !== undefined && performance.now() - loadedAt > FRESH_MS) load();
  show();
});
box.addEventListener("blur", close);
form.addEventListener("submit", close);
// A press on the menu must not take the focus, or the menu would close before the click.
options.list.addEventListener("mousedown", (event) => event.preventDefault());

onClick("#commandMenu [role=option]", ({ dataset }) => {
  write(`/${dataset.name} `);
  close();
});

// Before the box's own handler, which would send.
form.addEventListener(
  "keydown",
  (event) => {
    const { active } = options;
    if (event.target !== box || options.list.hidden || !active || isImeKey(event) || options.move(event)) return;
    const isWhole = active.dataset.name === typedName() && !("takesText" in active.dataset);
    if (event.key === "Escape") close();
    else if (!event.shiftKey && (event.key === "Tab" || (event.key === "Enter" && !isWhole))) active.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
