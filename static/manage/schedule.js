// Turns a schedule in the reader's zone into what the agent reads in its own, and back.
import { DAY_MINUTES, MINUTE_MS, nextMatches, readCron } from "./cron.js";

/**
 * @typedef {object} Plan The builder's fields. Each kind uses only some.
 * @property {string} kind once, interval, hourly, daily, weekdays, weekly, monthly or custom
 * @property {string} date
 * @property {string} time
 * @property {string} count
 * @property {string} unit
 * @property {string} minute
 * @property {string} day of the month
 * @property {string[]} days of the week, with Sunday as 0
 * @property {string} cron
 */

const WEEKDAYS = [1, 2, 3, 4, 5];
const SHORTEST_MONTH = 28;
/** @type {Record<string, number>} */
const UNIT_MINUTES = { d: DAY_MINUTES, h: 60, m: 1 };

const wrap = (/** @type {number} */ value, /** @type {number} */ size) => ((value % size) + size) % size;
const twoDigits = (/** @type {number} */ value) => String(value).padStart(2, "0");

/**
 * The same moment on a clock that is `shift` minutes ahead.
 * @param {number} hour
 * @param {number} minute
 * @param {number} shift
 */
function shifted(hour, minute, shift) {
  const total = hour * 60 + minute + shift;
  return { hour: Math.floor(wrap(total, DAY_MINUTES) / 60), minute: wrap(total, 60), daysOn: Math.floor(total / DAY_MINUTES) };
}

/**
 * @param {number[]} days
 * @param {number} daysOn
 */
const shiftedDays = (days, daysOn) => days.map((day) => wrap(day + daysOn, 7)).sort();

/**
 * Across a month's end, no one number names the day.
 * @param {number} day
 * @param {number} daysOn
 */
const staysInMonth = (day, daysOn) => daysOn === 0 || (day + daysOn >= 1 && Math.max(day, day + daysOn) <= SHORTEST_MONTH);

/**
 * @param {Plan} plan
 * @param {number} shift the minutes by which the agent's clock is ahead of the reader's
 * @returns {{schedule: string, problem?: undefined} | {schedule?: undefined, problem: "past" | "days" | "month"}}
 */
export function toSchedule(plan, shift) {
  const [ownHour, ownMinute] = plan.time.split(":").map(Number);
  const { hour, minute, daysOn } = shifted(ownHour, ownMinute, shift);
  const onDays = (/** @type {number[]} */ days) => ({ schedule: `${minute} ${hour} * * ${shiftedDays(days, daysOn)}` });
  switch (plan.kind) {
    case "once": {
      const at = new Date(`${plan.date}T${plan.time}`);
      return at.getTime() > Date.now() - MINUTE_MS ? { schedule: at.toISOString() } : { problem: "past" };
    }
    case "interval":
      return { schedule: `every ${Number(plan.count)}${plan.unit}` };
    case "hourly":
      return { schedule: `${wrap(Number(plan.minute) + shift, 60)} * * * *` };
    case "daily":
      return { schedule: `${minute} ${hour} * * *` };
    case "weekdays":
      return onDays(WEEKDAYS);
    case "weekly":
      return plan.days.length ? onDays(plan.days.map(Number)) : { problem: "days" };
    case "monthly":
      return staysInMonth(Number(plan.day), daysOn) ? { schedule: `${minute} ${hour} ${Number(plan.day) + daysOn} * *` } : { problem: "month" };
    default:
      return { schedule: plan.cron.trim() };
  }
}

/**
 * @param {string} schedule
 * @param {number} shift as in `toSchedule`
 * @returns {Partial<Plan>}
 */
export function toPlan(schedule, shift) {
  const minutes = intervalOf(schedule);
  if (minutes) {
    const unit = Object.keys(UNIT_MINUTES).find((name) => minutes % UNIT_MINUTES[name] === 0) ?? "m";
    return { kind: "interval", unit, count: String(minutes / UNIT_MINUTES[unit]) };
  }
  if (isOnce(schedule)) return { kind: "once", ...dateAndTime(new Date(schedule)) };
  return { kind: "custom", cron: schedule, ...inPlainWords(schedule, shift) };
}

/**
 * @param {string} expression
 * @param {number} shift
 * @returns {Partial<Plan> | undefined}
 */
function inPlainWords(expression, shift) {
  const [minutes, hours, days, months, weekdays] = readCron(expression) ?? [];
  if (minutes?.length !== 1 || months.length < 12) return;
  const [, , isAnyDay, , isAnyWeekday] = expression.trim().split(/\s+/).map((text) => text === "*");
  const { hour, minute, daysOn } = shifted(hours[0], minutes[0], -shift);
  if (hours.length === 24 && isAnyDay && isAnyWeekday) return { kind: "hourly", minute: String(minute) };
  if (hours.length > 1) return;
  const time = `${twoDigits(hour)}:${twoDigits(minute)}`;
  if (isAnyDay) {
    const own = shiftedDays(weekdays, daysOn);
    if (own.length === 7) return { kind: "daily", time };
    return { kind: String(own) === String(WEEKDAYS) ? "weekdays" : "weekly", time, days: own.map(String) };
  }
  if (isAnyWeekday && days.length === 1 && staysInMonth(days[0], daysOn)) return { kind: "monthly", time, day: String(days[0] + daysOn) };
}

/**
 * @param {string} schedule
 * @param {import("./cron.js").Zone} zone the agent's
 * @param {number} count
 */
export function nextRuns(schedule, zone, count) {
  const [now, minutes] = [Date.now(), intervalOf(schedule)];
  if (minutes) return Array.from({ length: count }, (_, index) => now + (index + 1) * minutes * MINUTE_MS).filter((at) => new Date(at).getTime());
  return isOnce(schedule) ? [Date.parse(schedule)] : nextMatches(schedule, zone, now, count);
}

/**
 * On the reader's clock, as form fields hold them.
 * @param {Date} at
 */
export function dateAndTime(at) {
  return { date: `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`, time: `${twoDigits(at.getHours())}:${twoDigits(at.getMinutes())}` };
}

/** @param {string} schedule */
function intervalOf(schedule) {
  const [, count, unit] = /^every (\d+)([mhd])$/.exec(schedule) ?? [];
  return Number(count) * UNIT_MINUTES[unit];
}

/** @param {string} schedule */
function isOnce(schedule) {
  return /^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/.test(schedule) && !Number.isNaN(Date.parse(schedule));
}
