// The panel behind the context ring.
import { onClick } from "./dom.js";
import { post } from "./requests.js";

function closeUsage() {
  document.querySelector("#usage[open]")?.removeAttribute("open");
}

onClick("[data-compress]", ({ dataset }) => {
  closeUsage();
  post(dataset.compress ?? "");
});

document.addEventListener("click", ({ target }) => target instanceof Element && !target.closest("#usage") && closeUsage());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeUsage());
