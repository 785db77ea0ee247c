// A board on the plane: once, to pan and zoom, or a Klein bottle repeated without end.

import { NIGHT } from "./inks.js";
import { fill } from "./strokes.js";
import { clamp, mix } from "./view.js";

/** @import {Plane} from "../protocol.js" */
/** @import {Copy, View} from "./view.js" */

const MOST_ZOOM = 5;
/** How much of the next copies shows round a Klein bottle at first, in cells. */
const MARGIN = 1.5;

/** @implements {View} */
export class PlaneView {
  #plane;
  /** The point in the middle. */
  #centre;
  #zoom = 1;
  #width = 1;
  #height = 1;

  /** @param {Plane} plane */
  constructor(plane) {
    this.#plane = plane;
    this.#centre = plane.centre;
  }

  get scale() {
    const [width, height] = this.#plane.size.map((side) => side + (this.#isKlein ? MARGIN : 0.3));
    return this.#zoom * Math.min(this.#width / width, this.#height / height);
  }

  get #isKlein() {
    return this.#plane.mirror !== null;
  }

  /** @type {View["resize"]} */
  resize(width, height) {
    [this.#width, this.#height] = [width, height];
  }

  copies() {
    if (!this.#isKlein) return [this.#copy(0, 0)];
    const [width, height] = this.#plane.size;
    const across = Math.ceil(this.#width / this.scale / width / 2 + 0.1);
    const down = Math.ceil(this.#height / this.scale / height / 2 + 0.1);
    const middle = this.#nearestGlides(this.#plane.centre);
    const copies = [];
    for (let glides = middle - down; glides <= middle + down; glides++) {
      const nearest = this.#nearestShifts(this.#plane.centre, glides);
      for (let shifts = nearest - across; shifts <= nearest + across; shifts++) {
        copies.push(this.#copy(shifts, glides));
      }
    }
    return copies;
  }

  covers() {
    return true;
  }

  /** @type {View["drag"]} */
  drag(from, to) {
    const [x, y] = this.#centre;
    this.#centre = [x - (to.x - from.x) / this.scale, y - (to.y - from.y) / this.scale];
    if (this.#isKlein) return;
    const { centre, size } = this.#plane;
    this.#centre = this.#centre.map((at, i) =>
      clamp(at, centre[i] - size[i] / 2, centre[i] + size[i] / 2),
    );
  }

  /** @type {View["zoom"]} */
  zoom(about, factor) {
    const before = this.#zoom;
    this.#zoom = clamp(before * factor, this.#isKlein ? 0.5 : 1, MOST_ZOOM);
    const growth = this.#zoom / before;
    this.drag({ x: about.x * growth, y: about.y * growth }, about);
  }

  /** @type {View["pathTo"]} */
  pathTo(point) {
    const [centre, zoom] = [this.#centre, this.#zoom];
    let goal = point ?? this.#plane.centre;
    if (this.#isKlein) {
      // Home is never a mirrored copy.
      const glides = this.#nearestGlides(goal, point ? 1 : 2);
      goal = this.#glued(goal, this.#nearestShifts(goal, glides), glides);
    }
    return (share) => {
      this.#centre = centre.map((at, i) => mix(at, goal[i], share));
      this.#zoom = point ? zoom : mix(zoom, 1, share);
    };
  }

  /** @type {View["frame"]} */
  frame(pen, draw) {
    draw();
    if (!this.#isKlein) return;
    // Within this rectangle each point of the bottle shows just once.
    const [width, height] = this.#plane.size.map((side) => side * this.scale);
    pen.beginPath();
    pen.rect(-this.#width, -this.#height, 2 * this.#width, 2 * this.#height);
    pen.rect(-width / 2, -height / 2, width, height);
    fill(pen, `${NIGHT}80`, "evenodd");
  }

  /**
   * Where a point lies after some glides, which go down and mirror, and some shifts to the right.
   * @param {number[]} point
   * @param {number} shifts
   * @param {number} glides
   */
  #glued([x, y], shifts, glides) {
    const { size, mirror } = this.#plane;
    const mirrored = glides % 2 === 0 || mirror === null ? x : mirror - x;
    return [mirrored + shifts * size[0], y + glides * size[1]];
  }

  /**
   * @param {number[]} point
   * @param {number} step Only multiples of this count.
   */
  #nearestGlides(point, step = 1) {
    return step * Math.round((this.#centre[1] - point[1]) / this.#plane.size[1] / step);
  }

  /**
   * @param {number[]} point
   * @param {number} glides
   */
  #nearestShifts(point, glides) {
    return Math.round((this.#centre[0] - this.#glued(point, 0, glides)[0]) / this.#plane.size[0]);
  }

  /**
   * @param {number} shifts
   * @param {number} glides
   * @returns {Copy}
   */
  #copy(shifts, glides) {
    const scale = this.scale;
    /** @type {Copy["place"]} */
    const place = (point) => {
      const [x, y] = this.#glued(point, shifts, glides);
      return { x: (x - this.#centre[0]) * scale, y: (y - this.#centre[1]) * scale };
    };
    /** @type {Copy["shows"]} */
    const shows = (point) => {
      const { x, y } = place(point);
      const spare = 1.2 * scale;
      return Math.abs(x) < this.#width / 2 + spare && Math.abs(y) < this.#height / 2 + spare;
    };
    return { place, shows, facing: () => 1, isMirrored: glides % 2 !== 0 };
  }
}
