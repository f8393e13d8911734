// The part of a task's form that builds its schedule and shows the next runs.
import { find } from "../js/dom.js";
import { locale } from "../js/words.js";
import { MINUTE_MS, offsetAt, offsetIn } from "./cron.js";
import { filledIn, weekdayName } from "./schedule-words.js";
import { dateAndTime, nextRuns, toPlan, toSchedule } from "./schedule.js";

/** @typedef {import("./schedule.js").Plan} Plan */
/** @typedef {import("./cron.js").Zone} Zone */

const RUNS_SHOWN = 4;
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const runTime = new Intl.DateTimeFormat(locale, { weekday: "short", year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

const shiftTo = (/** @type {Zone} */ zone) => offsetAt(zone, Date.now()) + new Date().getTimezoneOffset();

export class ScheduleBuilder {
  #form;
  #preview;
  /** @type {Zone} */
  #zone;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    this.#preview = find("#taskPreview", form);
    this.#zone = agentZone(form.dataset.zone ?? "", form.dataset.clock ?? "");
    for (const label of form.querySelectorAll("[data-weekday]")) label.textContent = weekdayName(label.getAttribute("data-weekday") ?? "");
  }

  /** @returns {Plan} that of the task as it is stored, with the other fields ready for use */
  get firstPlan() {
    const { date } = dateAndTime(new Date(Date.now() + 24 * 60 * MINUTE_MS));
    const { schedule } = this.#form.dataset;
    const usual = { kind: "daily", date, time: "09:00", count: "2", unit: "h", minute: "0", day: "1", days: ["1"], cron: "" };
    return { ...usual, ...(schedule ? toPlan(schedule, shiftTo(this.#zone)) : {}) };
  }

  /**
   * @param {Plan} plan
   * @returns {string} as the agent reads it; throws the reason if there is none
   */
  scheduleOf(plan) {
    const { schedule, problem } = toSchedule(plan, shiftTo(this.#zone));
    if (problem) throw new Error(this.#preview.dataset[problem]);
    return schedule;
  }

  /**
   * Takes the agent's zone from a job that it has just scheduled, if that is not the one assumed.
   * @param {string} nextRun an ISO time on the agent's clock
   */
  learnFrom(nextRun) {
    // An agent on its host's zone writes the present offset even into a time after the clocks change.
    const expected = [Date.now(), Date.parse(nextRun)].map((instant) => offsetAt(this.#zone, instant));
    if (!expected.includes(offsetIn(nextRun))) this.#zone = offsetIn(nextRun);
  }

  /** @param {Plan} plan */
  show(plan) {
    const parts = [.../** @type {NodeListOf<HTMLElement>} */ (this.#form.querySelectorAll("[data-for]"))];
    for (const part of parts) {
      part.hidden = !part.dataset.for?.split(" ").includes(plan.kind);
      for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
    }
    const isComplete = !parts.some((part) => part.querySelector(":invalid"));
    const { schedule, problem } = isComplete ? toSchedule(plan, shiftTo(this.#zone)) : {};
    const runs = schedule ? nextRuns(schedule, this.#zone, RUNS_SHOWN) : [];
    const [heading, list, note] = this.#preview.children;
    const words = this.#preview.dataset;
    this.#preview.hidden = !isComplete;
    this.#preview.classList.toggle("has-problem", Boolean(problem));
    const shown = [runs.length ? filledIn(words.heading, { zone: ownZone.replaceAll("_", " ") }) : words[problem ?? "unread"], ...runs.map((at) => runTime.format(at))];
    // A screen reader hears each change.
    if (String([heading, ...list.children].map((line) => line.textContent)) !== String(shown)) {
      heading.textContent = shown[0] ?? "";
      list.replaceChildren(...shown.slice(1).map((textContent) => Object.assign(document.createElement("li"), { textContent })));
    }
    const caveat = runs.length ? this.#caveat(plan.kind) : "";
    if (note.textContent !== caveat) note.textContent = caveat;
  }

  /** @param {string} kind */
  #caveat(kind) {
    const { zone, clock } = this.#form.dataset;
    if (kind === "custom" && !zone && !clock) return this.#preview.dataset.unknown ?? "";
    if (["once", "interval", "hourly"].includes(kind)) return "";
    const overYear = [0, 3, 6, 9].map((months) => Date.now() + months * 30 * 24 * 60 * MINUTE_MS);
    const shifts = new Set(overYear.map((instant) => offsetAt(this.#zone, instant) - offsetAt(ownZone, instant)));
    const isWorthSaying = shifts.size > 1 || (kind === "custom" && !shifts.has(0));
    return isWorthSaying ? filledIn(this.#preview.dataset.elsewhere, { zone: nameOf(this.#zone) }) : "";
  }
}

/**
 * The configured zone, or else the reader's, unless the agent's clock shows otherwise.
 * @param {string} configured
 * @param {string} clock an ISO time that the agent wrote
 * @returns {Zone}
 */
function agentZone(configured, clock) {
  const fits = (/** @type {string} */ zone) => {
    try {
      return offsetAt(zone, Date.parse(clock) || 0) === offsetIn(clock) || !clock;
    } catch {
      // The browser knows no such zone.
      return false;
    }
  };
  return [configured, ownZone].find(fits) ?? offsetIn(clock);
}

/** @param {Zone} zone */
function nameOf(zone) {
  if (typeof zone === "string") return zone.replaceAll("_", " ");
  return zone ? `UTC${zone < 0 ? "−" : "+"}${new Date(Math.abs(zone) * MINUTE_MS).toISOString().slice(11, 16)}` : "UTC";
}
