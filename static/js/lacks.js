// A control that the connection cannot honour does nothing but say why, by touch as well as by hover.
import { toast } from "./dialogs.js";
import { onClick } from "./dom.js";

/**
 * @param {HTMLElement} control
 * @param {string | null} reason null enables it
 */
export function setLack(control, reason) {
  control.ariaDisabled = reason ? "true" : null;
  control.title = reason ?? "";
  if (reason) control.dataset.lack = reason;
  else delete control.dataset.lack;
}

onClick(
  "[data-lack]",
  (control, event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    toast(control.dataset.lack ?? "");
  },
  { capture: true },
);
