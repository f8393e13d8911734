// Starts what is in ../phone/ when it is needed.
import { recall } from "./storage.js";

export const INPUTS = ["pointermove", "pointerdown", "keydown", "wheel", "focus"];
const shared = new URLSearchParams(location.search).get("shared");
let lastInput = Date.now();

/** @param {any[]} notices */
export const heed = async (notices) => (await import("../phone/notices.js")).heed(notices, lastInput);

for (const name of INPUTS) addEventListener(name, () => (lastInput = Date.now()), { passive: true });
addEventListener("load", async () => {
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (recall("hermes-push")) import("../phone/push.js");
  if (shared) (await import("../phone/share.js")).take(shared);
});
