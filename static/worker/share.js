// Takes what another app shares, and holds it in this browser until the page has it, which may be after a sign-in.

const SHARE_CACHE = `hermes-shared ${worker.registration.scope}`;
const MAX_SHARES = 5;
const SHARE_KEPT_MS = 60 * 60 * 1000;

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (mode !== "navigate") return;
  if (method === "POST" && url === `${worker.registration.scope}share-target`) event.respondWith(holdShare(event.request));
  else event.waitUntil(dropOldShares());
});

/** @param {Request} request */
async function holdShare(request) {
  const root = worker.registration.scope;
  // The system's share sheet names no web page. A site that hides its own gets no further than a draft.
  if (request.referrer.startsWith("http") && !request.referrer.startsWith(root)) return Response.redirect(root, 303);
  const id = String(Date.now());
  // If it cannot be kept, the page finds nothing under the id and says so.
  await Promise.all([caches.open(SHARE_CACHE), request.formData()]).then(([cache, form]) => cache.put(`shared/${id}`, new Response(form))).catch(() => {});
  await dropOldShares();
  return Response.redirect(`${root}?shared=${id}`, 303);
}

async function dropOldShares() {
  if (!(await caches.has(SHARE_CACHE))) return;
  const cache = await caches.open(SHARE_CACHE);
  const newestFirst = (await cache.keys()).toReversed();
  const old = newestFirst.filter(({ url }, place) => place >= MAX_SHARES || Date.now() - Number(url.split("/").at(-1)) > SHARE_KEPT_MS);
  await Promise.all(old.map((request) => cache.delete(request)));
}
