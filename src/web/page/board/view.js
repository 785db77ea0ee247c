// What the ways of looking at a surface have in common. A place is measured in CSS pixels from the
// middle of the canvas; a point is on the surface.

/** @typedef {{x: number, y: number}} Place */

/**
 * One of the copies of the board that cover what is on show.
 * @typedef {object} Copy
 * @property {(point: number[]) => Place} place
 * @property {(point: number[]) => boolean} shows Whether a cell at this point may be in sight.
 * @property {(point: number[]) => number} facing 1 where the surface faces us, 0 where edge on.
 * @property {boolean} isMirrored
 */

/**
 * @typedef {object} View
 * @property {number} scale The pixels in one unit of the surface.
 * @property {(width: number, height: number) => void} resize
 * @property {() => Copy[]} copies
 * @property {(place: Place) => boolean} covers Whether the surface may be drawn at this place.
 * @property {(from: Place, to: Place) => void} drag Carries what lies at one place to another.
 * @property {(about: Place, factor: number) => void} zoom
 * @property {(point?: number[]) => (share: number) => void} pathTo
 *   The way to have a point in the middle, or else the way home.
 * @property {(pen: CanvasRenderingContext2D, draw: () => void) => void} frame
 *   Calls `draw`, and adds what stays still while the surface moves.
 */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/**
 * @param {Place} from
 * @param {Place} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
