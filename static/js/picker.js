// The workspace, model, effort and project pickers.
import { fetchMarkup } from "./api.js";
import { find, isImeKey, onClick } from "./dom.js";
import { ensureChat } from "./navigation.js";
import { OptionList } from "./options.js";
import { post } from "./requests.js";
import { state } from "./state.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
const TITLES = { model: t("picker-model"), reasoning: t("picker-effort"), workspace: t("picker-workspace"), project: t("picker-project") };

const pickerDialog = /** @type {HTMLDialogElement} */ (find("#picker"));
const pickerSearch = /** @type {HTMLInputElement} */ (find("#pickerSearch"));
const status = find("#pickerStatus");
const choices = new OptionList(find("#pickerOptions"), pickerSearch);
let subject = "";
/** @type {((value: string) => void) | undefined} */
let choose;

/**
 * @param {string} name a key of TITLES
 * @param {string | null} [chat] whose present choice is marked
 * @param {(value: string) => void} [take] is given the choice, in place of the open chat
 */
export async function openPicker(name, chat = state.chat, take) {
  subject = name;
  choose = take;
  find("#pickerTitle").textContent = TITLES[name];
  find(".form-error", pickerDialog).textContent = pickerSearch.value = "";
  choices.list.replaceChildren();
  status.textContent = t("loading");
  pickerDialog.showModal();
  try {
    const markup = await fetchMarkup(`ui/pickers/${name}${chat ? `?chat=${chat}` : ""}`);
    if (subject !== name) return;
    choices.list.innerHTML = markup;
    filter();
  } catch (error) {
    status.textContent = /** @type {Error} */ (error).message;
  }
}

function filter() {
  const words = pickerSearch.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const option of choices.all) {
    option.hidden = !("always" in option.dataset) && !words.every((word) => option.dataset.words?.toLowerCase().includes(word));
  }
  const { shown } = choices;
  for (const heading of /** @type {NodeListOf<HTMLElement>} */ (choices.list.querySelectorAll(".option-group"))) {
    let next = /** @type {HTMLElement | null} */ (heading.nextElementSibling);
    while (next?.matches("[role=option][hidden]")) next = /** @type {HTMLElement | null} */ (next.nextElementSibling);
    heading.hidden = !next?.matches("[role=option]");
  }
  status.textContent = shown.length ? "" : t("nothing-matches");
  choices.activate((words.length ? undefined : shown.find((option) => option.ariaChecked === "true")) ?? shown[0]);
}

onClick("[data-picker]", ({ dataset }) => openPicker(dataset.picker ?? ""));

onClick("#pickerOptions [role=option]:not([data-space-action])", async ({ dataset: { value = "", provider = "" } }) => {
  if (choose) {
    pickerDialog.close();
    return choose(value);
  }
  const chat = await ensureChat();
  if (chat && (await post(`ui/chats/${chat}/${subject}`, { value, provider }))) pickerDialog.close();
});

pickerSearch.addEventListener("input", () => choices.all.length && filter());
pickerSearch.addEventListener("keydown", (event) => {
  if (isImeKey(event) || choices.move(event) || event.key !== "Enter") return;
  event.preventDefault();
  choices.active?.click();
});
