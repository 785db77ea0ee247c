// A person at Chromium, who knows where a cell is only by reading its name off the canvas.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

/** Long, since only a failing test waits for it. */
const PATIENCE_MS = 60_000;

export const DEFAULT_BOARDS = [
  "icosa-4",
  "projex-7",
  "triangle-15",
  "klein-12",
  "portal-11",
  "hex-11",
];

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

/** Runs in the page, and keeps the names of the last frame with their places on the canvas. */
function readNames() {
  const { fillRect, fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    fillRect(...values) {
      this.canvas.names = [];
      fillRect.apply(this, values);
    },
    fillText(text, ...values) {
      const { e, f } = this.getTransform();
      const [x, y] = [e / devicePixelRatio, f / devicePixelRatio];
      this.canvas.names.push({ name: text.toLowerCase(), x, y });
      fillText.call(this, text, ...values);
    },
  });
}

export class Visitor {
  /** Exceptions, and whatever the content security policy has blocked. */
  #faults = [];
  #touchscreen;

  static async arrive(browser, address, device = PHONE) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(readNames);
    const visitor = new Visitor();
    const page = (visitor.page = await context.newPage());
    page.on("pageerror", (error) => visitor.#faults.push(error.stack));
    page.on("console", (message) => {
      if (/Content.Security|Trusted/.test(message.text())) visitor.#faults.push(message.text());
    });
    visitor.#touchscreen = await context.newCDPSession(page);
    await page.goto(address);
    return visitor;
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.#faults, []);
  }

  /** Waits until the element shows these words. */
  async sees(selector, words = "") {
    const element = this.page.locator(selector, { hasText: words }).first();
    await element.waitFor().catch(async (cause) => {
      const text = await this.page.locator("body").innerText();
      throw new Error(`no "${words}" in ${selector}. The page says:\n${text}`, { cause });
    });
  }

  press(label) {
    return this.page.getByRole("button", { name: label, exact: true }).click();
  }

  async type(line) {
    await this.page.locator("#typed").fill(line);
    await this.page.keyboard.press("Enter");
  }

  /** Starts a game from the first screen, by default between two people. */
  async start(board, opponent = "") {
    await this.page.locator(`#families label:has([value="${board.split("-")[0]}"])`).click();
    await this.page.locator("#size").selectOption(board);
    await this.page.locator("#opponent").selectOption(opponent);
    await this.press("Play");
    await this.sees("#title", "Red to play");
  }

  /** The middle and the size of the board, and the names in sight, from the middle outwards. */
  look() {
    return this.page.evaluate(async () => {
      const canvas = document.getElementById("board");
      scrollTo(0, 0);
      await new Promise(requestAnimationFrame);
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const middle = { x: left + width / 2, y: top + height / 2 };
      const names = canvas.names
        .filter(({ x, y }) => x > 4 && y > 4 && x < width - 4 && y < height - 4)
        .map(({ name, x, y }) => ({ name, x: left + x, y: top + y }))
        .map((spot) => ({ ...spot, out: Math.hypot(spot.x - middle.x, spot.y - middle.y) }));
      return { middle, width, height, names: names.sort((a, b) => a.out - b.out) };
    });
  }

  async find(cell) {
    const spot = (await this.look()).names.find(({ name }) => name === cell);
    return spot ?? assert.fail(`${cell} is not in sight`);
  }

  #touch(type, ...places) {
    const touchPoints = places.map(({ x, y }, id) => ({ x, y, id }));
    return this.#touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(place) {
    await this.#touch("touchStart", place);
    await this.#touch("touchEnd");
  }

  /** One finger goes through some places. */
  async drag(from, ...places) {
    await this.#touch("touchStart", from);
    for (const place of places) await this.#touch("touchMove", place);
    await this.#touch("touchEnd");
  }

  /** Two fingers spread from a place, to this many times their distance. */
  async pinch({ x, y }, factor) {
    const fingers = (gap) => [-gap, gap].map((dx) => ({ x: x + dx, y }));
    await this.#touch("touchStart", ...fingers(30));
    await this.#touch("touchMove", ...fingers(30 * factor));
    await this.#touch("touchEnd");
  }

  /** What the button beside the board offers, such as "Play f7". */
  offer() {
    return this.page.locator("#confirm").textContent();
  }

  /** Plays with two taps, and waits until the server has taken the move. */
  async play(cell) {
    await this.sees("#confirm");
    const place = await this.find(cell);
    await this.tap(place);
    await this.sees("#confirm", new RegExp(`^Play ${cell}$`));
    await this.tap(place);
    await this.sees(`#moves [aria-label$=" ${cell}"]`);
  }

  async moves() {
    const labels = (buttons) => buttons.map((button) => button.ariaLabel.split(" ").at(-1));
    return this.page.locator("#moves button").evaluateAll(labels);
  }
}
