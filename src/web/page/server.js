// Talks to the server.

import { fromLink } from "./address.js";
import { language, useTime, useWords } from "./words.js";

/** @import {Fields} from "./address.js" */
/** @import {Answer, Geometry, Input} from "./protocol.js" */

/** The server holds a question for 25 s at most, so a longer silence is a lost connection. */
const SILENCE_MS = 35_000;

/** @type {Map<string, Geometry>} */
export const geometries = new Map();

/**
 * What is at an address. With a `version` it waits for the game to change, and may bring nothing.
 * @param {Fields} address
 * @param {string | undefined} version
 * @param {AbortSignal} signal
 */
export function look(address, version, signal) {
  return post("look", address, { version }, signal);
}

/**
 * @param {Fields} address
 * @param {number | undefined} seen How far the game on show had got.
 * @param {Input} input
 */
export function act(address, seen, input) {
  return post("act", address, { seen, input });
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  chosen = tag;
  storage()?.setItem("language", tag);
}

let chosen = storage()?.getItem("language");

/** A browser that blocks cookies throws at the very name. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * It throws if asking again may help.
 * @param {string} route
 * @param {Fields} address
 * @param {object} more
 * @param {AbortSignal} [signal]
 */
async function post(route, address, more, signal) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, SILENCE_MS);
  signal?.addEventListener("abort", abort, { signal: request.signal });
  const body = JSON.stringify({
    ...more,
    address: Object.fromEntries(address),
    key: fromLink("key"),
    languages: [chosen, fromLink("lang"), ...navigator.languages].filter(Boolean),
    words: language(),
    boards: [...geometries.keys()],
  });
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers,
      body,
      signal: request.signal,
    });
    if (![200, 403, 410].includes(response.status)) throw new Error(`${response.status}`);
    /** @type {Answer} */
    const answer = await response.json();
    useTime(answer.now);
    if (answer.words) useWords(answer.words);
    const samples = answer.home?.families.map(({ sample }) => sample) ?? [];
    for (const position of [answer.screen?.position, ...samples]) {
      if (position?.geometry) geometries.set(position.board, position.geometry);
    }
    return answer;
  } finally {
    clearTimeout(timer);
    abort();
  }
}
