// Shows a notice in place of a page that cannot be loaded. Only that notice's own files are cached.

const ROOT = worker.registration.scope;
/** The notice's files are asked for under this, so that no other request passes through here. */
const OFFLINE_ROOT = `${ROOT}offline/`;
/** Several of these apps can share an origin. */
const CACHE_FAMILY = `hermes-offline ${ROOT} `;
const OFFLINE_CACHE = CACHE_FAMILY + BUILD.version;
const APP_PAGE = /^(|settings|connection|(session|manage)\/[\w-]+|[\w-]*\d[\w-]*)(\?|#|$)/;
const SLOW_PAGE_MS = 3000;
const PROBE_MS = 5000;

worker.addEventListener("install", (event) => {
  const files = [...BUILD.offlinePage[1].matchAll(/ (?:href|src)="(static\/[^"]+\.(?:css|js|svg))"/g)].map(([, url]) => url);
  // A browser that can do so then need not wake the worker for these.
  event.addRoutes?.(["api/*", "static/*", "ui/*"].map((urlPattern) => ({ condition: { urlPattern }, source: "network" }))).catch(() => {});
  event.waitUntil(caches.open(OFFLINE_CACHE).then((cache) => cache.addAll([...new Set(files)])));
  worker.skipWaiting();
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { url, method, destination } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  if (url.startsWith(OFFLINE_ROOT)) event.respondWith(offlineFile(url.slice(OFFLINE_ROOT.length)));
  else if (destination === "document" && APP_PAGE.test(url.slice(ROOT.length))) event.respondWith(loadPage(event.request).catch(offlinePage));
});

async function takeOver() {
  // The Python WebUI's worker kept whole pages.
  const isOld = (/** @type {string} */ name) => name.startsWith("hermes-shell-") || (name.startsWith(CACHE_FAMILY) && name !== OFFLINE_CACHE);
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
async function offlineFile(path) {
  const kept = await caches.match(path, { cacheName: OFFLINE_CACHE });
  // Without its own address, so that a script's imports come here too.
  return kept ? new Response(kept.body, { headers: { "Content-Type": kept.headers.get("Content-Type") ?? "" } }) : fetch(path);
}

/** @param {Request} request */
async function loadPage(request) {
  let timer = 0;
  // With a VPN off, a request can hang for minutes. A page that is only slow still has a server that answers.
  const silence = new Promise((_, reject) => {
    timer = setTimeout(() => fetch("api/auth/status", { redirect: "manual", signal: AbortSignal.timeout(PROBE_MS) }).catch(reject), SLOW_PAGE_MS);
  });
  /** @type {Response} */
  const response = await Promise.race([fetch(request), silence]).finally(() => clearTimeout(timer));
  const isOurs = response.headers.get("Content-Security-Policy")?.includes("default-src 'none'");
  if (response.status >= 502 && !isOurs) return offlinePage();
  // Some browsers ask for a proxy's password only on a page that they fetch themselves, as they do the login.
  if (response.status === 401) return Response.redirect(`${ROOT}login?${new URLSearchParams({ next: `/${request.url.slice(ROOT.length)}` })}`);
  return response;
}

function offlinePage() {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": BUILD.policy };
  return new Response(BUILD.offlinePage.join(OFFLINE_ROOT.replaceAll("&", "&amp;")), { status: 503, headers });
}
