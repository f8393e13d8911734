// The menu that a leading slash opens.
import { fetchMarkup } from "./api.js";
import { box, form, write } from "./composer.js";
import { find, isImeKey, onClick } from "./dom.js";
import { OptionList } from "./options.js";

const FRESH_MS = 15000;

const commandMenu = new OptionList(find("#commandMenu"), box);
let loadedAt = -Infinity;

function typedName() {
  return /^\/([\p{L}\p{N}_-]*)$/u.exec(box.value)?.[1].toLowerCase();
}

async function loadCommands() {
  loadedAt = performance.now();
  try {
    commandMenu.list.innerHTML = await fetchMarkup("ui/commands");
    show();
  } catch {
    // The command can still be typed in full, and the send reports any failure.
    loadedAt = -Infinity;
  }
}

function show() {
  const typed = typedName();
  if (typed === undefined || document.activeElement !== box) return closeCommands();
  const names = (/** @type {HTMLElement} */ { dataset }) => `${dataset.name} ${dataset.aliases}`.trim().split(" ");
  for (const option of commandMenu.all) option.hidden = !names(option).some((name) => `-${name}`.includes(`-${typed}`));
  const { shown } = commandMenu;
  commandMenu.list.hidden = !shown.length;
  commandMenu.activate(shown.find((option) => names(option).includes(typed)) ?? shown[0]);
}

function closeCommands() {
  commandMenu.list.hidden = true;
  commandMenu.activate(undefined);
}

box.addEventListener("input", () => {
  if (typedName() !== undefined && performance.now() - loadedAt > FRESH_MS) loadCommands();
  show();
});
box.addEventListener("blur", closeCommands);
form.addEventListener("submit", closeCommands);
// A press on the menu must not take the focus, or the menu would close before the click.
commandMenu.list.addEventListener("mousedown", (event) => event.preventDefault());

onClick("#commandMenu [role=option]", ({ dataset }) => {
  write(`/${dataset.name} `);
  closeCommands();
});

// Before the box's own handler, which would send.
form.addEventListener(
  "keydown",
  (event) => {
    const { active } = commandMenu;
    if (event.target !== box || commandMenu.list.hidden || !active || isImeKey(event) || commandMenu.move(event)) return;
    const isWhole = active.dataset.name === typedName() && !("takesText" in active.dataset);
    if (event.key === "Escape") closeCommands();
    else if (!event.shiftKey && (event.key === "Tab" || (event.key === "Enter" && !isWhole))) active.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
