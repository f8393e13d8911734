// Times in the reader's zone and language. They draw in a shadow root, which a morph leaves alone.

const [pageLoad] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const pageArrivedAt = performance.timeOrigin + (pageLoad?.responseStart ?? 0);
/** How far this device's clock is behind the server's, in seconds. */
const clockLag = Number(document.body.dataset.serverTime) - pageArrivedAt / 1000;

const timeOnly = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

class LocalTime extends HTMLElement {
  static observedAttributes = ["data-at"];
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback() {
    const at = new Date(Number(this.dataset.at) * 1000);
    const isToday = at.toDateString() === new Date().toDateString();
    this.#root.textContent = (isToday ? timeOnly : dateAndTime).format(at);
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
    this.#root.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "";
  }
}

customElements.define("local-time", LocalTime);
customElements.define("time-left", TimeLeft);
