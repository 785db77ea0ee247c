// A projective board, seen on the sphere that covers it twice: flattened to a disc, or as a globe.

import { NIGHT, SEAMS, VEIL } from "./inks.js";
import { NO_ROTATION, between, blend, compose, rotate } from "./rotation.js";
import { arrow, fill, stroke } from "./strokes.js";
import { clamp, mix } from "./view.js";

/** @import {Place, View} from "./view.js" */

const QUARTER = Math.PI / 2;
const TURN = 2 * Math.PI;
/** Near the far pole the disc would smear a cell right round its rim. */
const FARTHEST = 0.9 * Math.PI;
const MOST_ZOOM = 5;

/** @implements {View} */
export class SphereView {
  isGlobe = false;
  #rotation = NO_ROTATION;
  #zoom = 1;
  #side = 1;
  #spacing;
  /** The angle from the middle of the disc to its edge, which is a little past the equator. */
  #reach;

  /** @param {number} spacing The angle between neighbours. */
  constructor(spacing) {
    this.#spacing = spacing;
    this.#reach = QUARTER + clamp(0.95 * spacing, 0.15, 0.42);
  }

  get scale() {
    return this.isGlobe ? this.#radius : this.#radius / this.#reach;
  }

  get #radius() {
    return this.#side * this.#zoom * (this.isGlobe ? 0.485 : 0.47);
  }

  /** @type {View["resize"]} */
  resize(width, height) {
    this.#side = Math.min(width, height);
  }

  copies() {
    const edge = this.isGlobe ? QUARTER : this.#reach;
    const lowest = Math.cos(Math.min(edge + 1.2 * this.#spacing, 0.75 * Math.PI));
    return [1, -1].map((sign) => {
      const turned = (/** @type {number[]} */ [x, y, z]) =>
        rotate(this.#rotation, [sign * x, sign * y, sign * z]);
      return {
        place: (/** @type {number[]} */ point) => this.#project(turned(point)),
        shows: (/** @type {number[]} */ point) => turned(point)[2] > lowest,
        facing: (/** @type {number[]} */ point) => (this.isGlobe ? turned(point)[2] : 1),
        isMirrored: false,
      };
    });
  }

  /** @type {View["covers"]} */
  covers({ x, y }) {
    return Math.hypot(x, y) <= this.#radius;
  }

  /** @type {View["drag"]} */
  drag(from, to) {
    this.#rotation = compose(this.#rotation, between(this.#lift(from), this.#lift(to)));
  }

  /** @type {View["zoom"]} */
  zoom(about, factor) {
    const held = this.covers(about) && this.#lift(about);
    this.#zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    if (held) this.#rotation = compose(this.#rotation, between(held, this.#lift(about)));
  }

  /** @type {View["pathTo"]} */
  pathTo(point) {
    const [rotation, zoom] = [this.#rotation, this.#zoom];
    const seen = point && rotate(rotation, point);
    const goal = seen
      ? compose(rotation, between(seen, [0, 0, seen[2] < 0 ? -1 : 1]))
      : NO_ROTATION;
    return (share) => {
      this.#rotation = blend(rotation, goal, share);
      this.#zoom = point ? zoom : mix(zoom, 1, share);
    };
  }

  /** @type {View["frame"]} */
  frame(pen, draw) {
    draw();
    if (this.isGlobe) this.#shade(pen);
    else this.#veil(pen);
    // Covering what lies outside is quicker than clipping every stroke.
    const far = this.#radius + pen.canvas.width + pen.canvas.height;
    pen.beginPath();
    pen.rect(-far, -far, 2 * far, 2 * far);
    pen.arc(0, 0, this.#radius, 0, TURN);
    fill(pen, NIGHT, "evenodd");
    if (!this.isGlobe) this.#arrows(pen);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #shade(pen) {
    const radius = this.#radius;
    const light = pen.createRadialGradient(-0.2 * radius, -0.25 * radius, 0, 0, 0, radius);
    light.addColorStop(0.35, `${NIGHT}00`);
    light.addColorStop(0.8, `${NIGHT}38`);
    light.addColorStop(1, `${NIGHT}a0`);
    pen.beginPath();
    pen.arc(0, 0, radius, 0, TURN);
    fill(pen, light);
  }

  /**
   * Within the equator each point of the board shows just once.
   * @param {CanvasRenderingContext2D} pen
   */
  #veil(pen) {
    const equator = QUARTER * this.scale;
    const dusk = pen.createRadialGradient(0, 0, equator, 0, 0, this.#radius);
    dusk.addColorStop(0, `${NIGHT}58`);
    dusk.addColorStop(1, VEIL);
    pen.beginPath();
    pen.arc(0, 0, (equator + this.#radius) / 2, 0, TURN);
    stroke(pen, dusk, this.#radius - equator);
  }

  /**
   * Six arcs, each glued to the one opposite.
   * @param {CanvasRenderingContext2D} pen
   */
  #arrows(pen) {
    const size = this.#side / 70;
    const radius = this.#radius + 1.1 * size;
    for (let sixth = 0; sixth < 6; sixth++) {
      const line = Array.from({ length: 17 }, (_, step) => {
        const angle = -QUARTER + (TURN / 6) * (sixth + mix(-0.47, 0.46, step / 16));
        return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
      });
      arrow(pen, line, { ink: SEAMS[sixth % 3], size, heads: 1 + (sixth % 3) });
    }
  }

  /**
   * The disc keeps distances from its middle. The globe's far side is pressed onto its outline.
   * @param {number[]} point
   */
  #project([x, y, z]) {
    const across = Math.sqrt(x * x + y * y) || 1e-9;
    const out = this.isGlobe ? (z < 0 ? 1 : across) : Math.atan2(across, z);
    const factor = (this.scale * out) / across;
    return { x: x * factor, y: y * factor };
  }

  /** @param {Place} place */
  #lift({ x, y }) {
    const pixels = Math.hypot(x, y) || 1e-9;
    const out = pixels / this.scale;
    const angle = this.isGlobe ? Math.asin(Math.min(out, 1)) : Math.min(out, FARTHEST);
    return [(x / pixels) * Math.sin(angle), (y / pixels) * Math.sin(angle), Math.cos(angle)];
  }
}
