// Tells taps from drags and pinches.

import { distance } from "./view.js";

/** @import {Place} from "./view.js" */

/**
 * @typedef {object} Gestures
 * @property {(place: Place | undefined) => void} point A finger comes down, or a mouse passes.
 * @property {(place: Place) => void} tap
 * @property {(from: Place, to: Place) => void} drag
 * @property {(about: Place, factor: number) => void} zoom
 */

/** How far a finger may slip in a tap, in pixels. */
const SLIP = 8;

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function listen(element, on) {
  /** @type {Map<number, Place>} */
  const fingers = new Map();
  let isTap = false;

  /** @param {MouseEvent} event */
  const placeOf = ({ clientX, clientY }) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(event));
    isTap = fingers.size === 1;
    if (isTap) on.point(placeOf(event));
  });

  element.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), placeOf(event)];
    if (!from) return on.point(to);
    if (isTap && distance(from, to) < SLIP) return;
    isTap = false;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((place) => place !== to);
    if (!other) return on.drag(from, to);
    on.drag(halfway(from, other), halfway(to, other));
    on.zoom(halfway(to, other), (distance(to, other) + 1) / (distance(from, other) + 1));
  });

  element.addEventListener("pointerup", (event) => {
    const start = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (start && isTap && distance(start, placeOf(event)) < SLIP) on.tap(start);
  });

  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  element.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") on.point(undefined);
  });

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a trackpad comes as small turns of the wheel, with Control held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      on.zoom(placeOf(event), Math.exp(-pixels / 600));
    },
    { passive: false },
  );
}

/**
 * @param {Place} a
 * @param {Place} b
 */
function halfway(a, b) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
