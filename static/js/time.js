// Times in the reader's zone and language. They draw in a shadow root, which a morph leaves alone.
import { locale, t } from "./words.js";

const [pageLoad] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const pageArrivedAt = performance.timeOrigin + (pageLoad?.responseStart ?? 0);
/** How far this device's clock is behind the server's, in seconds. */
const clockLag = Number(document.body.dataset.serverTime) - pageArrivedAt / 1000;

const timeOnly = new Intl.DateTimeFormat(locale, { timeStyle: "short" });
const dateAndTime = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

class LocalTime extends HTMLElement {
  static observedAttributes = ["data-at"];
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    const at = new Date(Number(this.dataset.at) * 1000);
    const isToday = at.toDateString() === new Date().toDateString();
    this.#root.textContent = (isToday ? timeOnly : dateAndTime).format(at);
  }
}

/** @type {Record<string, Intl.DateTimeFormat>} */
const DAY_FORMS = {
  day: new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", timeZone: "UTC" }),
  month: new Intl.DateTimeFormat(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  "short-month": new Intl.DateTimeFormat(locale, { month: "short", year: "numeric", timeZone: "UTC" }),
};

/** A date such as 2026-12-29, which the server has already put in the reader's zone. */
class LocalDay extends HTMLElement {
  static observedAttributes = ["data-day", "data-form"];
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    const { day, form } = this.dataset;
    const date = new Date(day ?? NaN);
    this.#root.textContent = form && !Number.isNaN(date.getTime()) ? DAY_FORMS[form].format(date) : "";
  }
}

class TimeLeft extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #timer = 0;

  connectedCallback() {
    this.#show();
    this.#timer = setInterval(() => this.#show(), 500);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #show() {
    const left = Math.floor(Number(this.dataset.until) - Date.now() / 1000 - clockLag);
    // The agent decides when a request expires, and may have been given longer than we were told.
    this.#root.textContent = left > 0 ? t("time-left", { time: `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` }) : "";
  }
}

customElements.define("local-time", LocalTime);
customElements.define("local-day", LocalDay);
customElements.define("time-left", TimeLeft);
