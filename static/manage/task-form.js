// The form for a task. What is typed stays in this tab until it is saved or cancelled.
import { fetchJson, fetchMarkup } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, isTouchOnly } from "../js/dom.js";
import { parse } from "../js/patch.js";
import { openPanel } from "../js/screen.js";
import { recallHere, rememberHere } from "../js/storage.js";
import { act, drawn, view } from "./index.js";
import { ScheduleBuilder } from "./schedule-builder.js";

/** @typedef {import("./schedule.js").Plan & {title: string, prompt: string, deliver: string, model?: string, skills: string[]}} Values */

const PLAN_FIELDS = ["kind", "date", "time", "count", "unit", "minute", "day", "days", "cron"];
/** @type {WeakSet<Element>} */
const ready = new WeakSet();

drawn.addEventListener("tasks", () => {
  const form = view.querySelector("#taskForm");
  if (form instanceof HTMLFormElement && !ready.has(form)) setUp(form);
});

/** @param {HTMLFormElement} form */
function setUp(form) {
  ready.add(form);
  const { profile, job, original } = form.dataset;
  const key = `hermes-task-draft:${profile}:${job ?? `copy-${original}`}`;
  const builder = new ScheduleBuilder(form);
  fill(form, builder.firstPlan);
  const stored = valuesIn(form);
  // Only changes are kept and sent, so that one made elsewhere meanwhile stands.
  const changes = () => Object.fromEntries(Object.entries(valuesIn(form)).filter(([name, value]) => String(value) !== String(Reflect.get(stored, name))));
  const draft = JSON.parse(recallHere(key) || "{}");
  fill(form, draft);
  builder.show(valuesIn(form));
  addChoices(form).then(() => fill(form, { deliver: draft.deliver, model: draft.model, skills: draft.skills }));
  if (!job && !isTouchOnly.matches) find("textarea", form).focus();

  form.oninput = ({ target }) => {
    delete draft[/** @type {HTMLInputElement} */ (target).name];
    rememberHere(key, JSON.stringify(changes()));
    builder.show(valuesIn(form));
  };
  find("#btnCancelTask", form).onclick = () => rememberHere(key, "");
  form.onsubmit = (event) => {
    event.preventDefault();
    act(form, async () => {
      const id = await save(form, builder, job ? changes() : valuesIn(form));
      rememberHere(key, "");
      if (form.checkVisibility()) await openPanel(`manage/tasks?job=${id}`);
    });
  };
}

/**
 * @param {HTMLFormElement} form
 * @param {ScheduleBuilder} builder
 * @param {Partial<Values>} given
 * @returns {Promise<string>} the job's id
 */
async function save(form, builder, given) {
  const { job: id, original } = form.dataset;
  const plan = valuesIn(form);
  const schedule = PLAN_FIELDS.some((name) => name in given) ? builder.scheduleOf(plan) : undefined;
  const [, provider, model] = /^(.*?) (.*)$/.exec(given.model ?? "") ?? [];
  const fields = { name: given.title, prompt: given.prompt, deliver: given.deliver, skills: given.skills, schedule, provider, model };
  const { job } = await (id ? fetchJson("api/crons/update", { ...fields, job_id: id }) : fetchJson("api/crons/create", { ...fields, copy_of: original || undefined }));
  if (!schedule || job.schedule.kind !== "cron" || !job.enabled) return job.id;
  // The first task is the first sight of the agent's clock.
  builder.learnFrom(job.next_run_at);
  try {
    const corrected = builder.scheduleOf(plan);
    if (corrected !== schedule) await fetchJson("api/crons/update", { job_id: job.id, schedule: corrected });
  } catch (error) {
    // It must not run at the wrong time, and saving again must not make a second one.
    if (id) toast(/** @type {Error} */ (error).message, { tone: "error" });
    else await fetchJson("api/crons/delete", { job_id: job.id }).then(() => Promise.reject(error));
  }
  return job.id;
}

/** @param {HTMLFormElement} form */
async function addChoices(form) {
  try {
    const [targets, models, skills] = parse(await fetchMarkup("ui/manage/tasks/choices"));
    addMissing(find("[name=deliver]", form), targets);
    addMissing(form.querySelector("[name=model]"), models);
    addMissing(find(".task-skills", form), skills);
    find("#taskSkills", form).hidden = !form.querySelector("[name=skills]");
  } catch (error) {
    find("#taskChoicesNote", form).textContent = /** @type {Error} */ (error).message;
  }
}

/**
 * @param {Element | null} list
 * @param {Element} offered
 */
function addMissing(list, offered) {
  const present = [...(list?.querySelectorAll("[value]") ?? [])].map((choice) => choice.getAttribute("value"));
  for (const choice of offered.querySelectorAll("[value]")) {
    if (present.includes(choice.getAttribute("value"))) (choice.closest("label") ?? choice).remove();
  }
  const chosen = list instanceof HTMLSelectElement && list.value;
  list?.append(...offered.children);
  // An option that was first in its old list arrives selected.
  if (chosen) list.value = chosen;
}

/** @param {HTMLFormElement} form */
function controlsIn(form) {
  return /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"));
}

/**
 * Hidden fields too, so that trying another kind of schedule loses nothing.
 * @param {HTMLFormElement} form
 * @returns {Values}
 */
function valuesIn(form) {
  /** @type {any} */
  const values = { days: [], skills: [] };
  for (const { type, name, value, checked } of controlsIn(form)) {
    if (type !== "checkbox") values[name] = value;
    else if (checked) values[name].push(value);
  }
  return values;
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string | string[] | undefined>} values
 */
function fill(form, values) {
  for (const control of controlsIn(form)) {
    const value = values[control.name];
    const isOffered = !(control instanceof HTMLSelectElement) || [...control.options].some((option) => option.value === value);
    if (Array.isArray(value)) control.checked = value.includes(control.value);
    else if (value !== undefined && isOffered) control.value = value;
  }
}
