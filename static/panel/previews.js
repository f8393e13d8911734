// What a preview needs of a script: a way out for browsers with no PDF viewer, and a Markdown file's links and pictures.
import { linkPaths } from "../js/path-links.js";
import { panel } from "../js/workspace.js";
import { fileUrl } from "./file-actions.js";
import { views } from "./view.js";

panel.classList.toggle("lacks-pdf", !navigator.pdfViewerEnabled);

views.addEventListener("draw", async () => {
  const body = panel.querySelector(".document");
  if (!body) return;
  await linkPaths([body], body.parentElement?.dataset.folder);
  for (const place of /** @type {NodeListOf<HTMLElement>} */ (body.querySelectorAll(".picture-path[data-path]"))) {
    place.replaceChildren(Object.assign(new Image(), { src: fileUrl("file/raw", place.dataset.path ?? ""), alt: place.textContent, loading: "lazy" }));
  }
});
