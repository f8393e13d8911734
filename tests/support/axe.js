// axe-core's verdict on a page.
import assert from "node:assert/strict";
import axe from "axe-core";

export async function violations(page) {
  // A shared chat's page runs no script, and so no timer. Its copy in a blank page is the same document.
  const checked = page.url().includes("/share/") ? await page.context().newPage() : page;
  if (checked !== page) await checked.setContent(await page.content());
  if (!(await checked.evaluate(() => "axe" in window))) await checked.evaluate(axe.source);
  const result = await checked.evaluate(() => window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }));
  return result.violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

/** For a screen that the tour cannot reach, because it needs an agent of its own. */
export async function assertAccessible(page) {
  // An approval's buttons are faded for a moment.
  await page.waitForFunction(() => !document.querySelector("approval-actions:not(:state(settled))"));
  await page.evaluate(() => Promise.allSettled(document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity).map(({ finished }) => finished)));
  assert.deepEqual(await violations(page), []);
}
