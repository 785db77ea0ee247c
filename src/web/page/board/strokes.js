// Shapes that the canvas lacks.

/** @import {Place} from "./view.js" */

/**
 * Adds a line through some places to the path.
 * @param {CanvasRenderingContext2D} pen
 * @param {Place[]} places
 */
export function trace(pen, places) {
  pen.moveTo(places[0].x, places[0].y);
  for (let i = 1; i < places.length; i++) pen.lineTo(places[i].x, places[i].y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string | CanvasGradient} ink
 * @param {number} width
 */
export function stroke(pen, ink, width) {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string | CanvasGradient} ink
 * @param {CanvasFillRule} [rule]
 */
export function fill(pen, ink, rule) {
  pen.fillStyle = ink;
  pen.fill(rule);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Place[]} line
 * @param {{ink: string, size: number, heads: number}} style
 */
export function arrow(pen, line, { ink, size, heads }) {
  pen.beginPath();
  trace(pen, line);
  stroke(pen, ink, size / 3);
  const [before, end] = line.slice(-2);
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const [dx, dy] = [Math.cos(angle) * size, Math.sin(angle) * size];
  pen.beginPath();
  for (let head = 0; head < heads; head++) {
    const [x, y] = [end.x - dx * (0.7 + 1.15 * head), end.y - dy * (0.7 + 1.15 * head)];
    trace(pen, [
      { x: x + 1.4 * dx, y: y + 1.4 * dy },
      { x: x - 0.72 * dy, y: y + 0.72 * dx },
      { x: x + 0.72 * dy, y: y - 0.72 * dx },
    ]);
  }
  fill(pen, ink);
}
