// Chats to fill a library with, and the list's controls.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const exchange = (prompt, reply) => [{ role: "user", content: prompt }, { role: "assistant", content: reply }];

export async function seed(server, title, messages = exchange(`About ${title}`, "Noted.")) {
  return (await server.api("session/import", { title, messages })).session.session_id;
}

export async function choose(page, title, item) {
  await page.locator(".session-item", { hasText: title }).hover();
  await page.getByLabel(`Actions for ${title}`, { exact: true }).click();
  await page.click(item);
}

/** Waits until the list has these titles, in this order. */
export function lists(page, titles) {
  const matches = (wanted) => [...document.querySelectorAll("#sessionList .session-title")].map((title) => title.textContent).join("|") === wanted;
  return page.waitForFunction(matches, titles.join("|"));
}

/** Writes files of the Python WebUI where a server that has not started yet will find them. */
export function writeOldState(server, files) {
  const folder = join(server.home, ".hermes/webui");
  mkdirSync(join(folder, "sessions"), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(content));
}
