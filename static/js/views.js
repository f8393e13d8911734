// Which chats the list shows: all, the archive, a project or a surface. Each tab keeps its own choice.
import { recallHere, rememberHere } from "./storage.js";

const KEY = "hermes-list-view";
let view = recallHere(KEY) ?? "";

/** Fires "change" when another view is chosen, and "drawn" when the server has drawn the list anew. */
export const list = new EventTarget();

export function shownView() {
  return view;
}

export function shownProject() {
  return view.startsWith("p:") ? view.slice(2) : null;
}

/** @param {string} wanted */
export function showView(wanted) {
  view = wanted;
  rememberHere(KEY, view);
  list.dispatchEvent(new Event("change"));
}

// The server falls back to all chats when a view's last chat or its project has gone.
list.addEventListener("drawn", () => {
  const offered = [...document.querySelectorAll("#listViews [data-view]")].map((chip) => chip.getAttribute("data-view"));
  if (!offered.includes(view)) showView("");
});
