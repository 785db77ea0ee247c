// Buttons that send something, and the guard that makes a double tap count once.

import { all, make } from "./dom.js";

/** @import {Button, Input} from "./protocol.js" */
/** @typedef {(input: Input) => void} Send */

/** A second tap comes within this time, and a second decision does not. */
const DOUBLE_TAP_MS = 450;

let calmUntil = 0;
/** @type {number | undefined} */
let timer;

export function isResting() {
  return performance.now() < calmUntil;
}

/** Whatever comes under the finger just now is not what it was aimed at. */
export function rest() {
  const mark = (/** @type {string | null} */ value) => {
    for (const it of all(".buttons, #home, #up, #sheet")) it.ariaDisabled = value;
  };
  calmUntil = performance.now() + DOUBLE_TAP_MS;
  mark("true");
  clearTimeout(timer);
  timer = setTimeout(() => {
    calmUntil = 0;
    mark(null);
  }, DOUBLE_TAP_MS);
}

addEventListener(
  "click",
  (event) => {
    const pressed = event.target instanceof Element && event.target.closest("a, button, summary");
    if (!pressed || pressed.closest("#steps, #typing, #more > .row")) return;
    if (!isResting()) return rest();
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/**
 * Keeps each place's element, and so the keyboard's focus. An empty place keeps its room.
 * @param {Element} row
 * @param {(Button | null)[]} buttons
 * @param {Send} send
 * @returns {boolean} Whether some button has given way to another.
 */
export function showButtons(row, buttons, send) {
  while (row.children.length > buttons.length) row.lastElementChild?.remove();
  while (row.children.length < buttons.length) row.append(make("button", {}));
  const changes = [...row.querySelectorAll("button")].map((element, index) => {
    const [button, before] = [buttons[index], element.textContent];
    element.textContent = button?.label ?? "";
    // The style sheet makes a long word smaller, so that it need not be broken.
    const letters = Math.max(...element.textContent.split(" ").map((it) => it.length), 1);
    element.style.setProperty("--letters", `${letters * buttons.length}`);
    element.className = button?.style ?? "vacant";
    element.onclick = button && (() => send(button.input));
    return Boolean(before && button && before !== button.label);
  });
  return changes.includes(true);
}
