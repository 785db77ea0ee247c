// The address holds all of the page's state, after the `#`, which a browser sends to nobody.

/** @typedef {[string, string][]} Fields The first says what is open. */

/** These belong to the link, and stay wherever the page goes. */
const KEPT = ["key", "lang"];

function everything() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {"key" | "lang"} name */
export function fromLink(name) {
  return everything().get(name);
}

/** @returns {Fields} */
export function current() {
  return [...everything()].filter(([name]) => !KEPT.includes(name));
}

/** @param {Fields} fields */
export function href(fields) {
  const kept = [...everything()].filter(([name]) => KEPT.includes(name));
  return `#${new URLSearchParams([...kept, ...fields])}`;
}

/**
 * Starts a new place in the browser's history, if these are of another topic.
 * @param {Fields} fields
 */
export function enter(fields) {
  if (topic(fields) !== topic(current())) history.pushState(null, "", href(fields));
}

/**
 * What Back and Forward go between. Moves and steps stay within one topic.
 * @param {Fields} fields
 */
export function topic(fields) {
  if (fields[0]?.[0] === "analysis") return "analysis";
  return String(fields.filter(([name]) => name !== "at" && name !== "played"));
}
