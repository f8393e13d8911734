// What has gone wrong with extensions in this page, for Settings to show. Their errors stop here.
import { t } from "../js/words.js";

const MAX_FAULTS = 50;
const MAX_LENGTH = 300;
const EXTENSION_FILE = /\/extensions\/[^\s:?)]+/;

/** Sentences, each once. @type {Set<string>} */
export const faults = new Set();
/** Fires "change" when a fault, a Configure handler or a voice comes or goes. */
export const news = new EventTarget();

/** @param {string} fault */
function note(fault) {
  if (faults.size < MAX_FAULTS) faults.add(fault);
  news.dispatchEvent(new Event("change"));
}

/**
 * @param {string} text an address, or a stack of them
 * @returns {string | undefined} the first file of an extension in it
 */
function fileIn(text) {
  return EXTENSION_FILE.exec(text.replaceAll(new URL("./", import.meta.url).href, ""))?.[0];
}

/**
 * @param {string} source an extension's id or file
 * @param {unknown} error
 */
export function noteError(source, error) {
  const { message = error, stack = "" } = Object(error);
  note(t("extensions-fault-threw", { source: fileIn(String(stack)) ?? source, error: String(message).slice(0, MAX_LENGTH) }));
}

/**
 * Runs an extension's code.
 * @template T
 * @param {string} source
 * @param {() => T} call
 * @returns {T | undefined}
 */
export function contained(source, call) {
  const report = (/** @type {unknown} */ error) => {
    console.error(error);
    noteError(source, error);
  };
  try {
    const result = call();
    if (result instanceof Promise) result.catch(report);
    return result;
  } catch (error) {
    return void report(error);
  }
}

export function watchForFaults() {
  addEventListener(
    "error",
    (event) => {
      const { target } = event;
      if (target instanceof HTMLScriptElement) return note(t("extensions-fault-unloaded", { source: fileIn(target.src) ?? target.src }));
      const file = fileIn(`${event.filename} ${event.error?.stack}`);
      if (file) noteError(file, event.error ?? event.message);
    },
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => fileIn(String(reason?.stack)) && noteError("", reason));
  addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective: rule }) => {
    const address = blockedURI.split("?")[0].slice(0, MAX_LENGTH);
    const setting = { "connect-src": "HERMES_WEBUI_CSP_CONNECT_EXTRA", "frame-src": "HERMES_WEBUI_CSP_FRAME_EXTRA" }[rule];
    note(setting ? t("extensions-fault-blocked-until", { address, setting }) : t("extensions-fault-blocked", { address, rule }));
  });
}
