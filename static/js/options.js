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
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was an arrow key
   */
  move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return false;
    event.preventDefault();
    const { shown, active } = this;
    this.activate(shown.at(((active ? shown.indexOf(active) : 0) + step) % shown.length));
    return true;
  }
}
