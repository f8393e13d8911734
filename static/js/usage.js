// The panel behind the context ring.
import { onClick } from "./dom.js";
import { post } from "./requests.js";

function close() {
  document.querySelector("#usage[open]")?.removeAttribute("open");
}

onClick("[data-compress]", ({ dataset }) => {
  close();
  post(dataset.compress ?? "");
});

document.addEventListener("click", ({ target }) => target instanceof Element && !target.closest("#usage") && close());
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
