// The list of tasks and one task's page: their controls, and keeping them current.
import { fetchJson, fetchMarkup } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { parse } from "../js/patch.js";
import { openPanel } from "../js/screen.js";
import { actOnceConfirmed, keepFresh } from "./controls.js";
import { act, drawn, refresh, view } from "./index.js";
import "./schedule-words.js";

const POLL_MS = 10_000;
/** While a task is running or about to. */
const CLOSE_POLL_MS = 2000;

let drawnAt = 0;

const jobOf = (/** @type {Element} */ control) => control.closest("[data-job]")?.getAttribute("data-job") ?? "";
const isInUse = () => view.ariaBusy || view.querySelector("[aria-busy]");

drawn.addEventListener("tasks", () => {
  drawnAt = performance.now();
  // A morph sets the attribute, which a switch no longer follows once it has been used.
  for (const control of view.querySelectorAll("input")) if (control.matches(".task-row input")) control.checked = control.defaultChecked;
});

keepFresh("tasks", CLOSE_POLL_MS, async () => {
  const [panel, before] = [view.querySelector("#tasksPanel[data-follow]"), drawnAt];
  if (!panel || isInUse() || (!panel.getAttribute("data-follow") && performance.now() - drawnAt < POLL_MS)) return;
  await refresh();
  if (drawnAt === before && !isInUse()) find("#tasksStale", panel).hidden = false;
});

onClick("#tasksPanel [data-task]", (button) =>
  act(button, async () => {
    const { status } = await fetchJson(`api/crons/${button.dataset.task}`, { job_id: jobOf(button) });
    if (status === "running") toast(document.getElementById("taskWords")?.dataset.started ?? "");
  }),
);

onClick(".task-row [role=switch]", async (element, event) => {
  const control = /** @type {HTMLInputElement} */ (element);
  if (control.ariaBusy) return event.preventDefault();
  const isDone = await act(control, () => fetchJson(`api/crons/${control.checked ? "resume" : "pause"}`, { job_id: jobOf(control) }));
  if (!isDone) control.checked = control.defaultChecked;
});

onClick("#btnPinTask", (button) => act(button, () => fetchJson("api/crons/pin", { job_ids: [jobOf(button)] })));

onClick("#btnDeleteTask", (button) => actOnceConfirmed(button, () => fetchJson("api/crons/delete", { job_id: jobOf(button) }).then(() => openPanel("manage/tasks"))));

onClick(".task-run > summary", async (summary) => {
  const run = /** @type {HTMLDetailsElement} */ (summary.parentElement);
  const outcome = find(".task-outcome", run);
  if (run.open || outcome.firstElementChild) return;
  try {
    outcome.replaceChildren(...parse(await fetchMarkup(`ui/manage/tasks/run?${new URLSearchParams({ job: jobOf(run), run: run.dataset.run ?? "" })}`)));
  } catch (error) {
    outcome.textContent = /** @type {Error} */ (error).message;
  }
});
