// When a cron expression next matches, on the clock of any zone.

/** @typedef {string | number} Zone a name such as `Europe/Berlin`, or minutes east of UTC */

export const MINUTE_MS = 60_000;
export const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * MINUTE_MS;
/** 29 February can be eight years away. */
const DAYS_SEARCHED = 8 * 366;
const RANGES = [[0, 59], [0, 23], [1, 31], [1, 12], [0, 7]];

/**
 * The minutes east of UTC that a time or a zone's label ends with, as in `GMT+05:30`.
 * @param {string} text
 */
export function offsetIn(text) {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)$/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/**
 * @param {Zone} zone
 * @param {number} instant
 * @returns {number} minutes east of UTC
 */
export function offsetAt(zone, instant) {
  return typeof zone === "number" ? zone : offsetIn(new Date(instant).toLocaleString("en", { timeZone: zone, timeZoneName: "longOffset" }));
}

/**
 * @param {string} expression
 * @returns {number[][] | null} the sorted values of its five fields, with Sunday as 0; null unless it has the usual form
 */
export function readCron(expression) {
  const texts = expression.trim().split(/\s+/);
  if (texts.length !== RANGES.length) return null;
  const fields = texts.map((text, place) => text.split(",").flatMap((part) => valuesOf(part, RANGES[place])));
  fields[4] = fields[4].map((day) => day % 7);
  return fields.flat().some(Number.isNaN) ? null : fields.map((values) => [...new Set(values)].sort((a, b) => a - b));
}

/**
 * @param {string} part
 * @param {number[]} range
 */
function valuesOf(part, [least, most]) {
  const [isRead, from, to, step] = /^(?:\*|(\d+)(?:-(\d+))?)(?:\/([1-9]\d*))?$/.exec(part) ?? [];
  const [first, last] = [Number(from ?? least), Number(to ?? (step ? most : (from ?? most)))];
  if (!isRead || first < least || last > most || first > last) return [NaN];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter((value) => (value - first) % Number(step ?? 1) === 0);
}

/**
 * @param {string} expression
 * @param {Zone} zone
 * @param {number} after
 * @param {number} count
 * @returns {number[]} instants; none if it cannot be read, or never matches
 */
export function nextMatches(expression, zone, after, count) {
  const fields = readCron(expression);
  if (!fields) return [];
  const [minutes, hours, days, months, weekdays] = fields;
  const [, , dayText, , weekdayText] = expression.trim().split(/\s+/);
  // A clock's reading is kept as the instant at which a clock in UTC would show it.
  const clockNow = after + offsetAt(zone, after) * MINUTE_MS;
  const times = hours.flatMap((hour) => minutes.map((minute) => (hour * 60 + minute) * MINUTE_MS));
  const readings = [];
  for (let ahead = 0; ahead < DAYS_SEARCHED && readings.length < count; ahead += 1) {
    const date = new Date((Math.floor(clockNow / DAY_MS) + ahead) * DAY_MS);
    const [isDay, isWeekday] = [days.includes(date.getUTCDate()), weekdays.includes(date.getUTCDay())];
    // Where both are given, either is enough.
    const matches = dayText === "*" || weekdayText === "*" ? isDay && isWeekday : isDay || isWeekday;
    if (matches && months.includes(date.getUTCMonth() + 1)) readings.push(...times.map((time) => date.getTime() + time).filter((reading) => reading > clockNow));
  }
  return readings.slice(0, count).map((reading) => reading - offsetAt(zone, reading - offsetAt(zone, reading) * MINUTE_MS) * MINUTE_MS);
}
