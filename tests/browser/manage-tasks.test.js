// Tasks that are made in the page, and run by the real agent in another time zone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nextMatches } from "../../static/manage/cron.js";
import { toPlan, toSchedule } from "../../static/manage/schedule.js";
import { assertAccessible } from "../support/axe.js";
import { say, useBrowser } from "../support/browser.js";

const world = useBrowser({ dashboard: "token", more: { timezone: "Asia/Kolkata" } });
/** Fifteen and a half hours behind the agent, all year. */
const device = { timezoneId: "Pacific/Honolulu", locale: "en-GB" };

const stored = (name) => JSON.parse(readFileSync(join(world.agent.home, "cron/jobs.json"), "utf8")).jobs.find((job) => job.name === name);
const button = (page, name) => page.locator("#managePanel").getByRole("button", { name, exact: true });
const shows = (page, text) => page.locator("#managePanel").getByText(text).first().waitFor();

async function begin(page, name, prompt, kind) {
  await page.click("#btnManage");
  await page.click("#btnNewTask");
  await page.getByLabel("Instructions").fill(prompt);
  await page.getByLabel("Name (optional)").fill(name);
  await page.selectOption("[name=kind]", kind);
}

async function submit(page, label) {
  await button(page, label).click();
  await page.waitForSelector("#taskRuns");
}

async function runNow(page) {
  await Promise.all([page.waitForResponse(/crons\/run$/), button(page, "Run now").click()]);
}

test("a schedule crosses midnight, month ends and changes of the clocks", () => {
  const plan = { time: "23:30", minute: "45", day: "15", days: ["0", "6"] };
  const cases = { hourly: "15 * * * *", daily: "0 5 * * *", weekdays: "0 5 * * 2,3,4,5,6", weekly: "0 5 * * 0,1", monthly: "0 5 16 * *" };
  for (const [kind, schedule] of Object.entries(cases)) {
    assert.deepEqual(toSchedule({ ...plan, kind }, 330), { schedule });
    assert.equal(toPlan(schedule, 330).kind, kind);
    assert.deepEqual(toSchedule({ time: "", ...toPlan(schedule, 330) }, 330), { schedule });
  }
  assert.deepEqual(toSchedule({ kind: "monthly", day: "1", time: "08:00" }, -540), { problem: "month" });
  assert.equal(toPlan("0 23 31 * *", -540).kind, "custom");

  const next = (expression) => nextMatches(expression, "Europe/Berlin", Date.parse("2027-03-27T00:00Z"), 2).map((at) => new Date(at).toISOString().slice(0, 16));
  assert.deepEqual(next("0 9 * * *"), ["2027-03-27T08:00", "2027-03-28T07:00"]);
  assert.deepEqual(next("0 9 1 * 1"), ["2027-03-29T07:00", "2027-04-01T07:00"]);
  assert.deepEqual(next("0 9 29 2 *"), ["2028-02-29T08:00", "2032-02-29T08:00"]);
  for (const never of ["0 9 31 2 *", "61 * * * *", "*/0 * * * *", "0 9 * *", ""]) assert.deepEqual(next(never), []);
});

test("on port 8642 alone, tasks run at the reader's time, and a single run keeps its history", async (t) => {
  const { server, page } = await world.open(t, { device, settings: { DASHBOARD_URL: "" } });
  await begin(page, "Broken", "Go.\n@fail 400", "weekly");
  await page.getByLabel("Time", { exact: true }).fill("18:00");
  await page.reload();
  assert.equal(await page.getByLabel("Name (optional)").inputValue(), "Broken");
  assert.match(await page.locator("#taskPreview li").first().textContent(), /^Mon.*18:00$/);
  assert.equal(await page.locator("[name=model]").count(), 0);
  await submit(page, "Create");
  // Nothing had told the page the agent's zone.
  assert.equal(stored("Broken").schedule.expr, "30 9 * * 2");
  assert.equal(await page.locator("task-schedule").evaluate(({ shadowRoot }) => shadowRoot.textContent), "Every Mon at 18:00");
  await runNow(page);

  await begin(page, "Reminder <b>", `Go.\n${say("Call **Ada**")}`, "once");
  await page.getByLabel("Date").fill("2001-01-01");
  await button(page, "Create").click();
  await page.locator("#taskForm .form-error", { hasText: "That time has passed." }).waitFor();
  await page.getByLabel("Date").fill("2099-01-01");
  await submit(page, "Create");
  assert.equal(Date.parse(stored("Reminder <b>").schedule.run_at), Date.parse("2099-01-01T09:00-10:00"));
  await runNow(page);
  await world.agent.runDueJobs();
  await page.locator(".task-outcome strong", { hasText: "Ada" }).waitFor();
  assert.match(await page.textContent(".task-run small"), /^scripted · .* tokens/);
  assert.equal(stored("Reminder <b>"), undefined);

  await page.click(".panel-back");
  await page.locator("#finishedTasks").getByText("Reminder <b>").waitFor();
  await page.locator(".task-row", { hasText: "Failed" }).waitFor();
  await assertAccessible(page);
  await page.getByRole("switch").click();
  await shows(page, "Paused");
  assert.equal(stored("Broken").enabled, false);
  await page.getByRole("link", { name: "Broken" }).click();
  await shows(page, "scripted failure 400");
  assert.equal(await page.locator(".task-run").count(), 1);
  await button(page, "Delete").click();
  await page.click("#confirmButton");
  await shows(page, "Nothing is scheduled.");
  assert.equal(stored("Broken"), undefined);

  const { completions } = await server.api("crons/recent");
  assert.deepEqual(completions.map(({ name, status }) => [name, status]), [["Reminder <b>", "ok"]]);
  const { runs: [{ filename, usage }] } = await server.api(`crons/history?job_id=${completions[0].job_id}`);
  assert.equal(usage.output_tokens, 7);
  assert.equal((await server.api(`crons/run?job_id=${completions[0].job_id}&filename=${filename}`)).snippet, "Call **Ada**");
});

test("a task is edited and copied, and a change of model is announced, or else mended", async (t) => {
  const { server, page } = await world.open(t, { device });
  await begin(page, "Briefing", `Go.\n${say("## News\n\n- one\n- two")}`, "weekdays");
  await page.getByLabel("Time", { exact: true }).fill("20:15");
  await page.click("#taskSkills summary");
  await page.getByLabel("write-haiku").check();
  await assertAccessible(page);
  await submit(page, "Create");
  assert.deepEqual([stored("Briefing").schedule.expr, stored("Briefing").skills], ["45 11 * * 2,3,4,5,6", ["write-haiku"]]);

  await page.getByRole("link", { name: "Duplicate" }).click();
  await page.selectOption("[name=kind]", "custom");
  await page.getByLabel("Cron expression").fill("*/20 3 13 * 5");
  await shows(page, "(Asia/Kolkata)");
  await page.selectOption("[name=model]", { label: "scripted-large" });
  await submit(page, "Create");
  const copy = stored("Briefing (copy)");
  assert.deepEqual([copy.model, copy.skills], ["scripted-large", ["write-haiku"]]);
  assert.equal(Date.parse(copy.next_run_at), nextMatches(copy.schedule.expr, "Asia/Kolkata", Date.parse(copy.created_at), 1)[0]);
  await page.getByRole("link", { name: "Edit task" }).click();
  await page.selectOption("[name=model]", { label: "The default" });
  await submit(page, "Save");
  assert.deepEqual([stored(copy.name).model, stored(copy.name).next_run_at], [null, copy.next_run_at]);

  const providers = await page.context().newPage();
  await providers.goto(`${server.url}/manage/providers`);
  await providers.selectOption("#modelChoice", { label: "scripted-small" });
  await providers.click("#modelForm button");
  await providers.locator("#pinningDialog li", { hasText: copy.name }).waitFor();
  await assertAccessible(providers);
  await providers.keyboard.press("Escape");
  await providers.waitForSelector("#modelForm:not([aria-busy])");
  assert.equal((await server.api("models")).default_model, "scripted");
  await providers.click("#modelForm button");
  await providers.getByRole("button", { name: "Change model" }).click();
  await providers.locator("#toast", { hasText: "Default model saved" }).waitFor();
  await providers.close();
  assert.equal((await server.api("models")).default_model, "scripted-small");
  assert.deepEqual([stored("Briefing").model, stored(copy.name).model], ["scripted", "scripted"]);

  await server.api("default-model", { model: "scripted" });
  await server.api("crons/update", { job_id: copy.id, model: null, provider: null });
  await server.api("default-model", { model: "scripted-small" });
  await server.api("crons/run", { job_id: stored("Briefing").id });
  await runNow(page);
  await world.agent.runDueJobs();
  await shows(page, "Skipped to prevent unintended spend");
  await assertAccessible(page);
  await button(page, "Use the new default").click();
  await page.waitForSelector("#taskStopped", { state: "detached" });
  await runNow(page);
  await world.agent.runDueJobs();
  await page.locator(".task-outcome").getByRole("heading", { name: "News" }).waitFor();
  assert.match(await page.textContent(".task-run small"), /^scripted-small · /);
  assert.equal(await page.locator(".task-run").count(), 2);
  await page.reload();
  await page.locator(".task-run summary", { hasText: "Failed" }).click();
  await shows(page, "Skipped to prevent unintended spend");
  await assertAccessible(page);

  await page.click(".panel-back");
  await page.getByRole("link", { name: "Briefing", exact: true }).click();
  await page.locator(".task-run small", { hasText: /^scripted · / }).waitFor();

  // This server never saw the first test's reminder among the agent's jobs.
  await page.click(".panel-back");
  await page.locator("#finishedTasks").getByRole("link", { name: "Reminder <b>" }).click();
  await page.locator(".task-outcome strong", { hasText: "Ada" }).waitFor();
});
