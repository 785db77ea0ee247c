// The page's own words, which come from the server's catalogue, and the server's messages.

import { all, make } from "./dom.js";

/** @import {Part, Words} from "./protocol.js" */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @type {Words | undefined} */
let words;
let serverTime = { now: 0, at: 0 };

/** The language of the words at hand. */
export function language() {
  return words?.language;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [blanks]
 */
export function word(id, blanks = {}) {
  return (words?.messages[id] ?? "…").replace(/\{\$(\w+)\}/g, (_, name) => `${blanks[name]}`);
}

/** @param {Words} latest */
export function useWords(latest) {
  words = latest;
  document.documentElement.lang = latest.language;
  for (const it of all("[data-word]")) it.textContent = word(it.dataset.word ?? "");
  for (const it of document.querySelectorAll("[data-label]")) {
    it.ariaLabel = word(it.getAttribute("data-label") ?? "");
    if (it instanceof HTMLInputElement) it.placeholder = it.ariaLabel;
  }
  for (const select of all("select.language")) {
    const option = (/** @type {string[]} */ [tag, name]) =>
      new Option(name, tag, false, tag === latest.language);
    select.replaceChildren(...latest.languages.map(option));
  }
}

/**
 * The device's own clock may be wrong, so times are told from the server's.
 * @param {number} now
 */
export function useTime(now) {
  serverTime = { now, at: performance.now() };
}

/** @param {Part[]} parts */
export function elements(parts) {
  return parts.map(({ kind, text, isBold }) => {
    const shown = {
      words: () => text,
      name: () => make("bdi", {}, text),
      code: () => make("code", {}, text),
      time: () => fromNow(Number(text)),
    }[kind]();
    return isBold ? make("strong", {}, shown) : shown;
  });
}

/** @param {string} text @returns {Part[]} */
export function plainly(text) {
  return [{ kind: "words", text, isBold: false }];
}

/** @param {number} time */
function fromNow(time) {
  const gap = time - serverTime.now - (performance.now() - serverTime.at);
  const relative = new Intl.RelativeTimeFormat(language());
  if (Math.abs(gap) >= 2 * DAY) return relative.format(Math.round(gap / DAY), "day");
  if (Math.abs(gap) >= 2 * HOUR) return relative.format(Math.round(gap / HOUR), "hour");
  return relative.format(Math.ceil(gap / MINUTE), "minute");
}
