// Where the cells lie on the canvas just now. Painting and touching read the same scene, so the
// cell under a finger is the cell that was drawn there.

import { distance } from "./view.js";

/** @import {Geometry, Tile} from "../protocol.js" */
/** @import {Copy, Place, View} from "./view.js" */

/**
 * One appearance of a cell.
 * @typedef {object} Spot
 * @property {Tile} tile
 * @property {Place} centre
 * @property {Place[]} outline
 * @property {number} radius A stone's.
 * @property {number} facing
 * @property {boolean} isMirrored
 */

const MIDDLE = { x: 0, y: 0 };

export class Scene {
  /**
   * @param {Geometry} geometry
   * @param {View} view
   */
  constructor(geometry, view) {
    this.geometry = geometry;
    this.view = view;
    this.copies = view.copies();
    /** @type {Spot[]} */
    this.spots = this.copies.flatMap((copy) =>
      geometry.tiles
        .filter((tile) => copy.shows(tile.centre))
        .map((tile) => ({
          tile,
          centre: copy.place(tile.centre),
          outline: tile.outline.map(copy.place),
          radius: tile.radius * view.scale,
          facing: copy.facing(tile.centre),
          isMirrored: copy.isMirrored,
        })),
    );
  }

  /** @param {Place} place */
  spotAt(place) {
    if (!this.view.covers(place)) return undefined;
    return this.spots.find((spot) => contains(spot.outline, place));
  }

  /**
   * Of the spots that pass a test, the one nearest the middle.
   * @param {(spot: Spot) => boolean} passes
   */
  nearest(passes = () => true) {
    const remoteness = (/** @type {Spot} */ spot) => distance(spot.centre, MIDDLE) - spot.facing;
    return least(this.spots.filter(passes), remoteness);
  }

  /**
   * The neighbour of a spot that lies most nearly in a direction.
   * @param {Spot} from
   * @param {Place} direction
   */
  beside(from, direction) {
    const neighbours = this.geometry.neighbours[from.tile.cell];
    const progress = (/** @type {Spot} */ { centre }) =>
      (centre.x - from.centre.x) * direction.x + (centre.y - from.centre.y) * direction.y;
    const ahead = this.spots.filter(
      (spot) =>
        neighbours.includes(spot.tile.cell) &&
        progress(spot) > 0.3 * distance(from.centre, spot.centre),
    );
    return least(ahead, (spot) => distance(from.centre, spot.centre) ** 3 / progress(spot) ** 2);
  }

  /**
   * The steps of a line that are in sight, in every copy.
   * @param {number[][]} line
   */
  steps(line) {
    const inSight = (/** @type {Copy} */ copy) =>
      line.slice(1).flatMap((to, i) => {
        const ends = [line[i], to];
        const shows = ends.every(copy.shows) && ends.some((end) => copy.facing(end) > 0);
        return shows ? [ends.map(copy.place)] : [];
      });
    return this.copies.flatMap(inSight);
  }
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 * @returns {T | undefined}
 */
function least(items, cost) {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best), items[0]);
}

/**
 * @param {Place[]} outline
 * @param {Place} place
 */
function contains(outline, { x, y }) {
  const crossings = outline.filter((a, i) => {
    const b = outline[(i + 1) % outline.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
