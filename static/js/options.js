// A list of options that is driven from a text field, which keeps the focus.

export class OptionList {
  /**
   * @param {HTMLElement} list
   * @param {HTMLElement} field
   */
  constructor(list, field) {
    this.list = list;
    this.field = field;
  }

  get all() {
    return /** @type {HTMLElement[]} */ ([...this.list.querySelectorAll("[role=option]")]);
  }

  get shown() {
    return this.all.filter((option) => !option.hidden);
  }

  get active() {
    return this.shown.find((option) => option.ariaSelected === "true");
  }

  /** @param {HTMLElement | undefined} chosen */
  activate(chosen) {
    for (const option of this.all) option.ariaSelected = String(option === chosen);
    if (chosen) this.field.setAttribute("aria-activedescendant", chosen.id);
    else this.field.removeAttribute("aria-activedescendant");
    chosen?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Replaces the options, and hides the list if there are none.
   * @param {{value: string, icon: string, label: string, hint?: string}[]} items
   */
  fill(items) {
    const make = (/** @type {string} */ tag, /** @type {object} */ properties) => Object.assign(document.createElement(tag), properties);
    const options = items.map(({ value, icon, label, hint }, number) => {
      const option = make("button", { type: "button", role: "option", tabIndex: -1, id: `${this.list.id}-${number}` });
      option.dataset.value = value;
      option.append(make("i", { className: `icon i-${icon}` }), make("bdi", { textContent: label }), make("small", { textContent: hint ?? "" }));
      return option;
    });
    this.list.replaceChildren(...options);
    this.list.hidden = !items.length;
    this.activate(undefined);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was an arrow key
   */
  move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return false;
    event.preventDefault();
    const { shown, active } = this;
    this.activate(shown.at(((active ? shown.indexOf(active) : Math.min(0, -step)) + step) % shown.length));
    return true;
  }
}
