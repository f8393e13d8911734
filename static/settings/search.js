// Narrows Settings to what matches, and marks the group on screen in the sidebar.
import { find } from "../js/dom.js";
import { leaveScreen } from "../js/screen.js";
import { t } from "../js/words.js";
import { matchRank } from "../palette/match.js";
import { parts } from "./forms.js";

/** The group that has passed this far from the top is the one on screen. */
const READING_LINE_PX = 80;

const field = /** @type {HTMLInputElement} */ (find("#settingsSearch"));
const scroller = find("#settingsGroups");

/**
 * @param {Element} element
 * @param {boolean} isMatch
 */
function mark(element, isMatch) {
  element.classList.toggle("unmatched", !isMatch);
  return isMatch;
}

/**
 * A heading that matches keeps all that is under it.
 * @param {Element} panel
 * @param {string} groupTitle
 */
function filterPanel(panel, groupTitle) {
  const titles = `${groupTitle} ${panel.querySelector("h3")?.textContent ?? ""}`;
  const matches = (/** @type {string | null | undefined} */ text) => matchRank(field.value, `${titles} ${text ?? ""}`) > 0;
  const isWhole = matches(panel.querySelector("header")?.textContent);
  const rows = [...panel.querySelectorAll(":scope > ul > li, .skin")];
  const shown = rows.filter((row) => mark(row, isWhole || matches(`${row.textContent} ${row.getAttribute("data-words") ?? ""}`)));
  return mark(panel, isWhole || shown.length > 0);
}

function filter() {
  const groups = [...scroller.querySelectorAll(".settings-group")].filter((group) => {
    const panels = [...group.querySelectorAll(".panel")].filter((panel) => filterPanel(panel, group.getAttribute("data-setting") ?? ""));
    return mark(group, panels.length > 0);
  });
  find("#settingsStatus").textContent = groups.length ? "" : t("nothing-matches");
  markGroup();
}

function markGroup() {
  const groups = [...scroller.querySelectorAll(".settings-group:not(.unmatched)")];
  const line = scroller.getBoundingClientRect().top + READING_LINE_PX;
  const current = groups.findLast((group) => group.getBoundingClientRect().top < line) ?? groups[0];
  for (const link of document.querySelectorAll("#settingsNav a")) link.ariaCurrent = link.getAttribute("data-settings") === current?.id ? "true" : null;
}

field.addEventListener("input", filter);
field.addEventListener("keydown", ({ key }) => key === "Escape" && !field.value && leaveScreen());
parts.addEventListener("draw", filter);
scroller.addEventListener("scroll", markGroup, { passive: true });
