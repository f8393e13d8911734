// A picture, sound or film that cannot be loaded says so, with a link that gives the server's reason.
import { messages } from "./scroll.js";
import { t } from "./words.js";

messages.addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLImageElement || target instanceof HTMLMediaElement) || !target.closest(".files")) return;
    const name = target instanceof HTMLImageElement ? target.alt : (target.ariaLabel ?? "");
    const link = Object.assign(document.createElement("a"), { className: "file-chip missing", href: target.src, target: "_blank" });
    link.textContent = t("reply-media-missing", { name });
    (target.closest(".file-image") ?? target).replaceWith(link);
  },
  { capture: true },
);
