// Draws a scene: bands, tiles, stones, trails, names and marks.

import * as ink from "./inks.js";
import { arrow, fill, stroke, trace } from "./strokes.js";

/** @import {Position, Trail} from "../protocol.js" */
/** @import {Scene, Spot} from "./scene.js" */

/**
 * What lies on the board. Cells go by their numbers.
 * @typedef {object} Marks
 * @property {Position} position
 * @property {number} [last]
 * @property {number} [trial]
 * @property {number} [sent] A confirmed stone that the server has not yet taken.
 * @property {number} [touched]
 * @property {Set<number>} [lit] The touched cell, or its whole group.
 */

const TURN = 2 * Math.PI;
const FONT_SIZE = 32;
const FONT = `bold ${FONT_SIZE}px "DejaVu Sans Condensed", "Roboto Condensed", system-ui, sans-serif`;
/** On a stone of a smaller radius, in pixels, a name is only a smudge. */
const LEGIBLE = 4;

/**
 * @param {CanvasRenderingContext2D} pen With its origin in the middle.
 * @param {Scene} scene
 * @param {Marks} marks
 */
export function paint(pen, scene, marks) {
  pen.lineCap = pen.lineJoin = "round";
  const painter = new Painter(pen, scene, marks);
  scene.view.frame(pen, () => {
    painter.bands();
    painter.tiles();
    painter.arrows();
    painter.stones();
    for (const trail of marks.position.trails) painter.trail(trail);
    painter.advice();
    painter.rings();
    painter.names();
  });
}

class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   * @param {Marks} marks
   */
  constructor(pen, scene, marks) {
    this.pen = pen;
    this.scene = scene;
    this.marks = marks;
    /** The width of a cell. */
    this.pitch = scene.geometry.pitch * scene.view.scale;
    /** The spots that face us enough to carry a stone. */
    this.spots = scene.spots.filter((spot) => spot.facing > 0.05);
  }

  bands() {
    const { pen, scene } = this;
    for (const band of scene.geometry.bands) {
      pen.beginPath();
      for (const copy of scene.copies) trace(pen, band.outline.map(copy.place));
      fill(pen, ink.STONE[band.colour]);
    }
  }

  tiles() {
    const { pen, scene } = this;
    const { lit, touched, position } = this.marks;
    const neighbours = touched === undefined ? [] : scene.geometry.neighbours[touched];
    const inkOf = (/** @type {Spot} */ { tile, isMirrored }) => {
      if (position.gold.includes(tile.cell)) return ink.GOLD;
      if (lit?.has(tile.cell)) return ink.LIT_TILE;
      if (neighbours.includes(tile.cell)) return ink.NEIGHBOUR_TILE;
      if (tile.isTwin) return ink.TWIN_TILE;
      return isMirrored ? ink.MIRRORED_TILE : ink.TILE;
    };
    for (const spot of scene.spots) {
      this.outline(spot);
      fill(pen, inkOf(spot));
      stroke(pen, ink.GROUT, Math.max(1, this.pitch / 28));
    }
    for (const spot of scene.spots.filter(({ tile }) => tile.cell === touched)) {
      this.outline(spot);
      stroke(pen, ink.NIGHT, Math.max(2, this.pitch / 14));
    }
  }

  arrows() {
    const style = { ink: ink.SEAMS[0], size: this.pitch / 5, heads: 1 };
    for (const line of this.scene.geometry.arrows) {
      for (const copy of this.scene.copies) arrow(this.pen, line.map(copy.place), style);
    }
  }

  stones() {
    const { position, trial, sent } = this.marks;
    for (const spot of this.spots) {
      const { cell } = spot.tile;
      const colour = position.stones[cell];
      const inks = position.isWon || position.pale.includes(cell) ? ink.PALE_STONE : ink.STONE;
      if (colour) this.disc(spot, position.gold.includes(cell) ? 0.86 : 1, inks[colour]);
      else if (cell === trial || cell === sent) {
        const [inside, edge] = [ink.PALE_STONE[position.toPlay], ink.STONE[position.toPlay]];
        this.disc(spot, 1, cell === sent ? edge : inside);
        this.dashed([spot.radius / 2.5, spot.radius / 2.5], () =>
          stroke(this.pen, cell === sent ? ink.WHITE : edge, spot.radius / 5),
        );
      }
    }
  }

  /** The best cells, and the moves that are expected: those are hollow, unlike any stone. */
  advice() {
    const { best, stones } = this.marks.position;
    for (const spot of this.spots.filter(({ tile }) => !this.isChosen(tile.cell))) {
      const { cell } = spot.tile;
      const expected = this.expected(cell);
      if (best.includes(cell)) {
        this.circle(spot, 1.02);
        if (cell === best[0] && !stones[cell]) fill(this.pen, ink.LIME);
        stroke(this.pen, ink.NIGHT, spot.radius * 0.4);
        stroke(this.pen, ink.LIME, spot.radius * 0.24);
      }
      if (!expected) continue;
      this.disc(spot, 0.78, ink.WHITE);
      stroke(this.pen, ink.STONE[expected.colour], spot.radius * 0.22);
    }
  }

  /** @param {number} cell */
  isChosen(cell) {
    return cell === this.marks.trial || cell === this.marks.sent;
  }

  /** @param {number} cell */
  expected(cell) {
    const { expected } = this.marks.position;
    const index = this.isChosen(cell) ? -1 : expected.findIndex(([own]) => own === cell);
    return index < 0 ? undefined : { number: index + 1, colour: expected[index][1] };
  }

  /**
   * Beads on a string, with a slightly smaller stone in each bead.
   * @param {Trail} trail
   */
  trail({ colour, cells, lines, stroke: kind }) {
    const { pen, pitch } = this;
    const [thread, isDotted] = [ink.THREADS[kind], kind.toLowerCase().endsWith("dotted")];
    const beads = this.spots.filter(({ tile }) => cells.includes(tile.cell));
    const dot = () => {
      if (isDotted) this.dashed([0, pitch / 6], () => stroke(pen, ink.NIGHT, pitch / 13));
    };
    for (const bead of beads) this.disc(bead, 1.24, ink.NIGHT);
    pen.beginPath();
    for (const step of lines.flatMap((line) => this.scene.steps(line))) trace(pen, step);
    stroke(pen, ink.NIGHT, 0.38 * pitch);
    stroke(pen, thread, 0.3 * pitch);
    dot();
    for (const bead of beads) {
      this.disc(bead, 1.15, thread);
      this.circle(bead, 1.02);
      dot();
      this.disc(bead, 0.9, ink.STONE[colour]);
    }
  }

  /** Round the last stone and its contacts across a seam, edged so that they show on any ground. */
  rings() {
    const { last, position } = this.marks;
    const { trails, contacts } = position;
    for (const spot of this.spots.filter(({ tile }) => contacts.includes(tile.cell))) {
      this.circle(spot, 1.04);
      this.dashed([0, (TURN * 1.04 * spot.radius) / 8], () => {
        stroke(this.pen, ink.NIGHT, spot.radius * 0.34);
        stroke(this.pen, ink.WHITE, spot.radius * 0.2);
      });
    }
    const isBead = trails.some(({ cells }) => cells.some((cell) => cell === last));
    for (const spot of this.spots.filter(({ tile }) => tile.cell === last)) {
      this.circle(spot, isBead ? 0.92 : 1.06);
      stroke(this.pen, ink.NIGHT, spot.radius * (isBead ? 0.24 : 0.36));
      stroke(this.pen, ink.WHITE, spot.radius * (isBead ? 0.12 : 0.17));
    }
  }

  names() {
    const { pen, scene, marks } = this;
    const base = pen.getTransform();
    const [ratio, left, top] = [base.a, base.e, base.f];
    pen.font = FONT;
    pen.textAlign = "center";
    for (const { tile, centre, radius, facing } of this.spots) {
      if (radius < LEGIBLE || facing < 0.25) continue;
      // As in the pictures, since a small l looks like a 1.
      const name = `${this.expected(tile.cell)?.number ?? scene.geometry.names[tile.cell].replace("l", "L")}`;
      const colour =
        tile.cell === marks.sent ? marks.position.toPlay : marks.position.stones[tile.cell];
      const height = Math.min(radius * (name.length > 2 ? 0.9 : 1), this.pitch * 0.42);
      const size = (ratio * height) / FONT_SIZE;
      // On the globe a name is squeezed along the line to the middle.
      const squeeze = (1 - facing) / (centre.x ** 2 + centre.y ** 2 || 1);
      const shear = -squeeze * centre.x * centre.y * size;
      const [wide, tall] = [centre.x, centre.y].map((at) => size * (1 - squeeze * at * at));
      pen.setTransform(wide, shear, shear, tall, left + ratio * centre.x, top + ratio * centre.y);
      pen.fillStyle = colour ? ink.ON_STONE[colour] : ink.PENCIL;
      pen.fillText(name, 0, 0.35 * FONT_SIZE, (1.65 * radius * FONT_SIZE) / height);
    }
    pen.setTransform(base);
  }

  /** @param {Spot} spot */
  outline({ outline }) {
    this.pen.beginPath();
    trace(this.pen, outline);
    this.pen.closePath();
  }

  /**
   * @param {Spot} spot
   * @param {number} size As a share of a stone's.
   */
  circle({ centre: { x, y }, radius, facing }, size) {
    this.pen.beginPath();
    this.pen.ellipse(x, y, radius * size * facing, radius * size, Math.atan2(y, x), 0, TURN);
  }

  /**
   * @param {Spot} spot
   * @param {number} size
   * @param {string} colour
   */
  disc(spot, size, colour) {
    this.circle(spot, size);
    fill(this.pen, colour);
  }

  /**
   * @param {number[]} dashes
   * @param {() => void} draw
   */
  dashed(dashes, draw) {
    this.pen.setLineDash(dashes);
    draw();
    this.pen.setLineDash([]);
  }
}
