// The board that is played on, by touch, mouse or keyboard. It knows no rules.

import { listen } from "./gestures.js";
import { SphereView } from "./sphere.js";
import { Surface } from "./surface.js";

/** @import {Colour, Geometry, Tile} from "../protocol.js" */
/** @import {Marks} from "./paint.js" */
/** @import {Place} from "./view.js" */

/**
 * @typedef {object} Listeners
 * @property {(name: string | undefined) => void} trial A trial stone is placed or taken off.
 * @property {(name: string) => void} play It is confirmed.
 * @property {() => boolean} isDeaf Whether a tap just now is to be ignored.
 * @property {(name: string, stone: Colour | null) => string} describe
 * @property {(cell: string, stonesBeside: string) => void} say For a screen reader.
 */

const MIDDLE = { x: 0, y: 0 };
/**
 * Up and down lean a little, to choose between the two hexagons that lie that way.
 * @type {Record<string, Place>}
 */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: -0.05, y: -1 },
  ArrowDown: { x: 0.05, y: 1 },
};

export class Board {
  #canvas;
  #on;
  /** @type {Surface | undefined} */
  #surface;
  /** @type {Marks | undefined} */
  #marks;
  #mayMove = false;
  /** @type {Tile | undefined} */
  #touched;
  /** @type {number | undefined} */
  #trial;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Listeners} on
   */
  constructor(canvas, on) {
    this.#canvas = canvas;
    this.#on = on;
    listen(canvas, {
      point: (place) => this.#touch(place && this.#surface?.scene.spotAt(place)?.tile),
      tap: (place) => on.isDeaf() || this.#choose(this.#surface?.scene.spotAt(place)?.tile),
      drag: (from, to) => this.#surface?.move((view) => view.drag(from, to)),
      zoom: (about, factor) => this.#surface?.move((view) => view.zoom(about, factor)),
    });
    canvas.addEventListener("keydown", (event) => {
      const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey;
      if (!isTheBrowsers && this.#press(event)) event.preventDefault();
    });
  }

  /**
   * In another position any trial stone is taken off, so that no tap confirms it unseen.
   * @param {Geometry} geometry
   * @param {Marks} marks
   * @param {{mayMove: boolean, isSame: boolean}} state
   */
  show(geometry, marks, { mayMove, isSame }) {
    this.#marks = marks;
    this.#mayMove = mayMove;
    if (this.#surface?.geometry.id !== geometry.id) {
      this.#surface?.close();
      this.#surface = new Surface(this.#canvas, geometry, () =>
        this.#allMarks(this.#marks ?? marks),
      );
      this.#touched = undefined;
    }
    if (!isSame && !this.#canvas.matches(":focus-visible")) this.#touched = undefined;
    this.#try(isSame && mayMove ? this.#trial : undefined);
  }

  get #stones() {
    return this.#marks?.position.stones ?? [];
  }

  get isGlobe() {
    const view = this.#surface?.view;
    return view instanceof SphereView && view.isGlobe;
  }

  toggleGlobe() {
    this.#surface?.move((view) => {
      if (view instanceof SphereView) view.isGlobe = !view.isGlobe;
    });
  }

  goHome() {
    this.#surface?.glideTo();
  }

  goToLastMove() {
    const tile = this.#surface?.geometry.tiles.find(({ cell }) => cell === this.#marks?.last);
    if (!tile) return;
    this.#surface?.glideTo(tile.centre);
    this.#touch(tile);
    this.#describe(tile.cell);
  }

  confirm() {
    const name = this.#nameOf(this.#trial);
    if (name === undefined) return;
    if (!this.#canvas.matches(":focus-visible")) this.#touch(undefined);
    this.#try(undefined);
    this.#on.play(name);
  }

  /** @param {number | undefined} cell */
  #nameOf(cell) {
    return cell === undefined ? undefined : this.#surface?.geometry.names[cell];
  }

  /** @param {Tile | undefined} tile */
  #touch(tile) {
    if (tile === this.#touched) return;
    this.#touched = tile;
    this.#surface?.redraw();
  }

  /** @param {Tile | undefined} tile */
  #choose(tile) {
    if (!tile || !this.#mayMove || this.#stones[tile.cell]) this.#try(undefined);
    else if (tile.cell === this.#trial) this.confirm();
    else this.#try(tile.cell);
  }

  /** @param {number | undefined} cell */
  #try(cell) {
    this.#trial = cell;
    this.#on.trial(this.#nameOf(cell));
    this.#surface?.redraw();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key means anything here.
   */
  #press({ key, shiftKey, repeat }) {
    const direction = ARROWS[key];
    if (direction && shiftKey) {
      const to = { x: 30 * Math.round(direction.x), y: 30 * Math.round(direction.y) };
      this.#surface?.move((view) => view.drag(to, MIDDLE));
    } else if (direction) this.#step(direction);
    else if (key === "Enter" || key === " ") {
      if (!this.#touched) this.#step(MIDDLE);
      // A key that is held down must not confirm its own trial.
      else if (!repeat) this.#choose(this.#touched);
    } else if (key === "Escape") this.#try(undefined);
    else if (key === "Home") this.goHome();
    else if (key === "End") this.goToLastMove();
    else if ("+=-".includes(key)) {
      this.#surface?.move((view) => view.zoom(MIDDLE, key === "-" ? 0.8 : 1.25));
    } else return false;
    return true;
  }

  /**
   * Touches the next cell, or the middle one at first, and keeps it well in sight.
   * @param {Place} direction
   */
  #step(direction) {
    const surface = this.#surface;
    if (!surface) return;
    surface.finishGlide();
    const from = surface.scene.nearest(({ tile }) => tile === this.#touched);
    const to = from ? (surface.scene.beside(from, direction) ?? from) : surface.scene.nearest();
    if (!to) return;
    const { clientWidth, clientHeight } = this.#canvas;
    const { plane } = surface.geometry;
    // A board with edges stays still for as long as the cell is in sight.
    const reach = plane?.mirror === null ? 0.49 : 0.42;
    const room = plane
      ? Math.max(Math.abs(to.centre.x) / clientWidth, Math.abs(to.centre.y) / clientHeight) / reach
      : Math.hypot(to.centre.x, to.centre.y) / Math.min(clientWidth, clientHeight) / 0.28;
    if (room > 1) surface.glideTo(to.tile.centre);
    this.#touch(to.tile);
    this.#describe(to.tile.cell);
  }

  /** @param {number} cell */
  #describe(cell) {
    const words = (/** @type {number} */ cell) =>
      this.#on.describe(this.#nameOf(cell) ?? "", this.#stones[cell]);
    const stones = this.#neighbours(cell).filter((next) => this.#stones[next]);
    this.#on.say(words(cell), stones.map(words).join(", "));
  }

  /** @param {number} cell */
  #neighbours(cell) {
    return this.#surface?.geometry.neighbours[cell] ?? [];
  }

  /**
   * @param {Marks} marks
   * @returns {Marks}
   */
  #allMarks(marks) {
    const stones = this.#stones;
    const touched = this.#touched?.cell;
    const lit = new Set(touched === undefined ? [] : [touched]);
    for (const member of lit) {
      for (const next of this.#neighbours(member)) {
        if (stones[next] && stones[next] === stones[member]) lit.add(next);
      }
    }
    return { ...marks, touched, lit, trial: this.#trial };
  }
}
