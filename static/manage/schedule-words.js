// A cron expression in plain words, in the reader's zone and language. It draws in a shadow root, which a morph leaves alone.
import { locale } from "../js/words.js";
import { toPlan } from "./schedule.js";

const timeOfDay = new Intl.DateTimeFormat(locale, { timeStyle: "short", timeZone: "UTC" });
const weekday = new Intl.DateTimeFormat(locale, { weekday: "short", timeZone: "UTC" });
const list = new Intl.ListFormat(locale, { style: "narrow" });

/** @param {string} day 0 is Sunday, as 1 January 2023 was */
export function weekdayName(day) {
  return weekday.format(Date.UTC(2023, 0, 1 + Number(day)));
}

/**
 * @param {string | undefined} words the server's, with a `%name` for each value
 * @param {Record<string, string>} values
 */
export function filledIn(words, values) {
  return (words ?? "").replace(/%([a-z]+)/g, (_, name) => values[name]);
}

class TaskSchedule extends HTMLElement {
  static observedAttributes = ["data-cron", "data-offset"];
  #root = this.attachShadow({ mode: "open" });

  connectedCallback() {
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const { cron = "", offset } = this.dataset;
    const { kind = "", time = "00:00", minute = "", day = "", days = [] } = toPlan(cron, Number(offset) + new Date().getTimezoneOffset());
    const words = document.getElementById("taskWords")?.dataset[kind];
    const fromMonday = days.toSorted((a, b) => (Number(a) || 7) - (Number(b) || 7));
    const values = { day, minute: minute.padStart(2, "0"), time: timeOfDay.format(new Date(`1970-01-01T${time}Z`)), days: list.format(fromMonday.map(weekdayName)) };
    this.#root.textContent = words ? filledIn(words, values) : cron;
  }
}

customElements.define("task-schedule", TaskSchedule);
