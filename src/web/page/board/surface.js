// A canvas that shows one board, and keeps it drawn while it is moved.

import { NIGHT } from "./inks.js";
import { paint } from "./paint.js";
import { PlaneView } from "./plane.js";
import { Scene } from "./scene.js";
import { SphereView } from "./sphere.js";

/** @import {Geometry} from "../protocol.js" */
/** @import {Marks} from "./paint.js" */
/** @import {View} from "./view.js" */

const GLIDE_MS = 350;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Surface {
  #canvas;
  #marks;
  #isDue = false;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{step: (share: number) => void, start: number} | undefined} */
  #glide;
  #observer = new ResizeObserver(() => this.#draw());

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Geometry} geometry
   * @param {() => Marks} marks
   */
  constructor(canvas, geometry, marks) {
    this.#canvas = canvas;
    this.#marks = marks;
    this.geometry = geometry;
    /** @type {View} */
    this.view = geometry.plane ? new PlaneView(geometry.plane) : new SphereView(geometry.pitch);
    this.#observer.observe(canvas);
  }

  /** Leaves the canvas to another board. */
  close() {
    this.#observer.disconnect();
    this.#glide = undefined;
    this.#isDue = false;
  }

  get scene() {
    return (this.#scene ??= this.#layOut());
  }

  /**
   * Changes the view by hand, which ends any glide where it is.
   * @param {(view: View) => void} change
   */
  move(change) {
    this.#glide = undefined;
    change(this.view);
    this.#scene = undefined;
    this.redraw();
  }

  /**
   * Brings a point to the middle, or else goes home.
   * @param {number[]} [point]
   */
  glideTo(point) {
    this.#glide = { step: this.view.pathTo(point), start: performance.now() };
    if (reducedMotion.matches) this.finishGlide();
    this.redraw();
  }

  finishGlide() {
    const glide = this.#glide;
    if (glide) this.move(() => glide.step(1));
  }

  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      if (!this.#isDue) return;
      this.#isDue = false;
      this.#advance();
      this.#draw();
    });
  }

  #advance() {
    if (!this.#glide) return;
    const time = Math.min((performance.now() - this.#glide.start) / GLIDE_MS, 1);
    this.#glide.step(time * time * (3 - 2 * time));
    if (time < 1) this.redraw();
    else this.#glide = undefined;
  }

  #layOut() {
    this.view.resize(this.#canvas.clientWidth || 1, this.#canvas.clientHeight || 1);
    return new Scene(this.geometry, this.view);
  }

  #draw() {
    const canvas = this.#canvas;
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen || !canvas.clientWidth) return;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, width / 2, height / 2);
    pen.fillStyle = NIGHT;
    pen.fillRect(
      -canvas.clientWidth,
      -canvas.clientHeight,
      2 * canvas.clientWidth,
      2 * canvas.clientHeight,
    );
    this.#scene = this.#layOut();
    paint(pen, this.#scene, this.#marks());
  }
}
