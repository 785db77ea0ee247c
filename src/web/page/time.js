// Times and clocks in words.

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const relative = new Intl.RelativeTimeFormat("en");

/**
 * Such as "in 3 days".
 * @param {number} time
 */
export function fromNow(time) {
  const gap = time - Date.now();
  if (Math.abs(gap) >= 2 * DAY) return relative.format(Math.round(gap / DAY), "day");
  if (Math.abs(gap) >= 2 * HOUR) return relative.format(Math.round(gap / HOUR), "hour");
  return relative.format(Math.round(gap / MINUTE), "minute");
}

/**
 * Such as "2d 23h", or "4:59" in the last hour.
 * @param {number} millis
 */
export function clock(millis) {
  const left = Math.max(millis, 0);
  const count = (/** @type {number} */ unit, within = Infinity) =>
    Math.floor((left % within) / unit);
  if (left >= DAY) return `${count(DAY)}d ${count(HOUR, DAY)}h`;
  if (left >= HOUR) return `${count(HOUR)}h ${count(MINUTE, HOUR)}m`;
  return `${count(MINUTE)}:${String(count(SECOND, MINUTE)).padStart(2, "0")}`;
}
