// Searching as you type. The results take the list's place.
import { fetchMarkup } from "./api.js";
import { find, isImeKey, onClick } from "./dom.js";
import { showInSidebar } from "./frame.js";
import { list, shownView } from "./views.js";

const TYPING_MS = 70;
const REFRESH_MS = 1000;
const searchForm = /** @type {HTMLFormElement} */ (find("#searchForm"));
const searchField = /** @type {HTMLInputElement} */ (find("#sessionSearch"));
const results = find("#searchResults");
let request = new AbortController();
let timer = 0;
let pages = 1;
let shown = "";

export function focusSearch() {
  showInSidebar(false, false);
  searchField.select();
  searchField.focus();
}

/** @param {string} text */
export function searchFor(text) {
  searchField.value = text;
  focusSearch();
  startOver();
}

/** @param {number} delay */
function searchAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(search, delay);
}

async function search() {
  request.abort();
  const { signal } = (request = new AbortController());
  const query = new URLSearchParams({ view: shownView(), pages: String(pages) });
  for (const [name, value] of new FormData(searchForm)) query.set(name, String(value));
  const isSearching = Boolean(searchField.value.trim());
  const markup = isSearching ? await fetchMarkup(`ui/search?${query}`, signal).catch(failure) : "";
  if (signal.aborted) return;
  find("#library").classList.toggle("searching", isSearching);
  if (markup === shown) return;

  const focused = results.contains(document.activeElement) ? links().findIndex((link) => link === document.activeElement) : -1;
  results.innerHTML = shown = markup;
  links()[focused]?.focus({ preventScroll: true });
}

/** @param {Error} error */
function failure({ message }) {
  return Object.assign(document.createElement("p"), { className: "list-empty", textContent: message }).outerHTML;
}

function startOver() {
  pages = 1;
  results.scrollTop = 0;
  searchAfter(TYPING_MS);
}

function links() {
  return /** @type {HTMLElement[]} */ ([...results.querySelectorAll("a, button")]);
}

searchForm.addEventListener("input", startOver);
searchForm.addEventListener("reset", () => {
  searchField.focus();
  startOver();
});
searchForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  // On a phone, Enter only puts the keyboard away.
  if (matchMedia("(hover: none)").matches) searchField.blur();
  else links()[0]?.click();
});
list.addEventListener("change", startOver);
list.addEventListener("drawn", () => searchField.value && setTimeout(search, REFRESH_MS));
onClick("#btnMoreResults", () => {
  pages += 1;
  search();
});

find("#library").addEventListener("keydown", (event) => {
  const order = [searchField, ...links()];
  const place = order.indexOf(/** @type {HTMLElement} */ (event.target));
  if (place < 0 || isImeKey(event) || !searchField.value) return;
  if (event.key === "Escape") searchForm.reset();
  else if (event.key === "ArrowDown" || event.key === "ArrowUp") order[place + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
});
