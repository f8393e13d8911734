// Shows what the server pushes, and passes on Allow and Deny with this browser's own login.

/** As on the card: a request that has just taken another's place under the finger cannot have been read. */
const READING_MS = 700;

worker.addEventListener("push", (event) => event.waitUntil(receivePush(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  const { action, notification } = event;
  event.waitUntil(action ? answer(notification, action) : openPage(notification));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  const { oldSubscription: old, newSubscription } = event;
  if (!old) return;
  const renew = async () => {
    const subscription = newSubscription ?? (await worker.registration.pushManager.subscribe(old.options));
    await post("api/push/renew", JSON.stringify({ old_endpoint: old.endpoint, subscription }));
  };
  event.waitUntil(renew());
});

/**
 * Browsers end a subscription whose pushes show nothing, so even one that has been overtaken shows something.
 * @param {Pushed} pushed
 */
async function receivePush(pushed) {
  const [shown] = await worker.registration.getNotifications({ tag: pushed.tag });
  const isOvertaken = shown?.data?.pushed?.timestamp > pushed.timestamp;
  await show(isOvertaken ? shown.data.pushed : pushed, !isOvertaken);
}

/**
 * @param {Pushed} pushed
 * @param {boolean} [renotify]
 */
function show(pushed, renotify = true) {
  const { title, body, tag, timestamp, actions, isRequest } = pushed;
  const data = { url: new URL(pushed.url, worker.registration.scope).href, pushed, shownAt: Date.now() };
  const options = { body, tag, timestamp, actions, renotify, data, requireInteraction: isRequest, icon: BUILD.icon, badge: BUILD.badge };
  return worker.registration.showNotification(title, options);
}

/**
 * @param {Notification} notification
 * @param {string} choice
 */
async function answer(notification, choice) {
  /** @type {{pushed: Pushed, shownAt: number}} */
  const { pushed, shownAt } = notification.data;
  if (!pushed.answerUrl || !pushed.actions.some(({ action }) => action === choice)) return;
  if (choice !== "deny" && Date.now() - shownAt < READING_MS) return show(pushed, false);
  notification.close();
  const response = await post(pushed.answerUrl, new URLSearchParams({ choice })).catch(() => null);
  if (response?.ok) return;
  const { error, localized = error } = (await response?.json().catch(() => null)) ?? {};
  // Under a tag of its own, so that it cannot cover a later request.
  const tag = `hermes-${pushed.answerUrl.split("/").at(-1)}`;
  if (localized && response && response.status < 500) await show({ ...pushed, tag, body: localized, actions: [], isRequest: false });
  else await show({ ...pushed, tag, title: BUILD.unanswered });
}

/**
 * @param {string} url
 * @param {BodyInit} body
 */
async function post(url, body) {
  const token = await fetch("ui/csrf-token");
  return token.ok ? fetch(url, { method: "POST", body, headers: { "X-Hermes-CSRF-Token": await token.json() } }) : token;
}

/**
 * A window on another page is left alone, since it may hold unsaved work.
 * @param {Notification} notification
 */
async function openPage(notification) {
  notification.close();
  const url = notification.data?.url ?? worker.registration.scope;
  const open = (await worker.clients.matchAll({ type: "window" })).find((client) => client.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
