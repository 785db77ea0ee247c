// A person at Chromium, who knows where a cell is only by reading its name off the canvas.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

import { ON_STONE } from "../../src/web/page/board/inks.js";

/** Long, since only a failing test waits for it. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const DOUBLE_TAP_GAP_MS = 250;

export const DEFAULT_BOARDS = [
  "icosa-4",
  "projex-7",
  "triangle-15",
  "klein-12",
  "portal-11",
  "hex-11",
];

export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };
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
      this.canvas.names.push({ name: text.toLowerCase(), x, y, ink: this.fillStyle });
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
  sees(selector, words = "") {
    const element = this.page.locator(selector, { hasText: words }).filter({ visible: true });
    return this.#explain(element.first().waitFor(), `no "${words}" in ${selector}`);
  }

  /** Waits until the element is out of sight. */
  misses(selector) {
    const gone = this.page.locator(selector).waitFor({ state: "hidden" });
    return this.#explain(gone, `${selector} stays`);
  }

  async #explain(waiting, failure) {
    await waiting.catch(async (cause) => {
      const text = await this.page.locator("body").innerText();
      throw new Error(`${failure}. ${this.page.url()} says:\n${text}`, { cause });
    });
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  /** The fields of the address. */
  async address() {
    const hash = await this.page.evaluate(() => location.hash);
    return Object.fromEntries(new URLSearchParams(hash.slice(1)));
  }

  /** Waits until a tap can no longer be taken for the second of a double tap. */
  pause() {
    return this.page.locator("#actions:not([aria-disabled])").waitFor({ state: "attached" });
  }

  /** A button or a link. One in an open sheet comes first, since that covers the rest. */
  control(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    const [button, link] = ["button", "link"].map((role) =>
      scope.getByRole(role, { name, exact: true }),
    );
    return button.or(link).first();
  }

  async press(name) {
    await this.pause();
    await this.#explain(this.control(name).click(), `no "${name}" to press`);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(line) {
    await this.page.locator("#typed").fill(line);
    await this.keys("Enter");
  }

  /** The labels of the buttons in a part of the page. */
  labels(selector) {
    return this.page.locator(`${selector} button:visible`).allTextContents();
  }

  /** Chooses a board and an opponent on the first screen, by default a friend. */
  async pick(board, opponent = "") {
    await this.page.locator(`#families label:has([value="${board.split("-")[0]}"])`).click();
    await this.page.locator("#size").selectOption(board);
    await this.page.locator("#opponent").selectOption(opponent);
  }

  async start(board, opponent) {
    await this.pick(board, opponent);
    await this.press("Play");
    await this.sees("#confirm", "Tap a cell");
  }

  /**
   * Holds up the next request to a route until `release` is called. With `isHeard` the server gets
   * it at once, and only the answer is late.
   */
  async delay(route, { isHeard = false } = {}) {
    let release, onHeld;
    const released = new Promise((resolve) => (release = resolve));
    const held = new Promise((resolve) => (onHeld = resolve));
    let isSpent = false;
    const hold = async (request) => {
      if (isSpent) return request.fallback();
      isSpent = true;
      const response = isHeard && (await request.fetch());
      onHeld();
      await released;
      await (response ? request.fulfill({ response }) : request.fallback());
    };
    await this.page.route(`**/api/${route}`, hold);
    return { held, release };
  }

  /** Makes a route fail from now on, and waits until the page has found that out. */
  async cutOff(route) {
    await this.page.route(`**/api/${route}`, (request) => request.abort());
    await this.page.evaluate(() => dispatchEvent(new Event("online")));
    await this.sees("#notice", "No connection");
  }

  /** Waits until every input has had its answer. */
  settle() {
    return this.misses("#busy");
  }

  /** The middle of a control, as a place to tap. */
  async placeOf(name) {
    await this.control(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.control(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Stops the page's time, so that no load on the machine can stretch what happens meanwhile. */
  async freeze() {
    await this.page.clock.install();
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + PATIENCE_MS / 4);
  }

  /** The second tap comes after the answer to the first, when other things may lie there. */
  async doubleTap(target) {
    await this.pause();
    const { x, y } = typeof target === "string" ? await this.placeOf(target) : target;
    await this.freeze();
    for (const gap of [DOUBLE_TAP_GAP_MS, 0]) {
      await this.page.mouse.click(x, y);
      await this.settle();
      await this.page.clock.runFor(gap);
    }
    await this.page.clock.resume();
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
        .map((spot) => ({ ...spot, x: left + spot.x, y: top + spot.y }))
        .map((spot) => ({ ...spot, out: Math.hypot(spot.x - middle.x, spot.y - middle.y) }));
      return { middle, width, height, names: names.sort((a, b) => a.out - b.out) };
    });
  }

  /** The colour of each stone in sight, told by the ink of its name. */
  async stones() {
    const colours = { [ON_STONE.red]: "red", [ON_STONE.blue]: "blue" };
    const stones = (await this.look()).names.filter(({ ink }) => colours[ink]);
    return Object.fromEntries(stones.map(({ name, ink }) => [name, colours[ink]]));
  }

  async emptyCell() {
    const [{ names }, stones] = [await this.look(), await this.stones()];
    return names.find(({ name }) => !stones[name]).name;
  }

  /** Those of some elements that are covered or cut off, or that take scrolling to see. */
  async outOfSight(selector) {
    await this.sees(selector);
    return this.page.locator(selector).evaluateAll((elements) => {
      const isInSight = (element) => {
        const { left, top, width, bottom } = element.getBoundingClientRect();
        const at = (y) => document.elementFromPoint(left + width / 2, y);
        return scrollY === 0 && [top + 2, bottom - 2].every((y) => element.contains(at(y)));
      };
      const unseen = elements.filter((it) => !it.matches(".vacant") && !isInSight(it));
      return unseen.map((it) => it.id || it.textContent);
    });
  }

  /** Where the parts are that must hold still. */
  layout() {
    const boxes = (parts) => parts.map((it) => it.getBoundingClientRect().toJSON());
    return this.page.locator("#board, #back, #forward, #confirm, #actions").evaluateAll(boxes);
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
    return this.text("#confirm");
  }

  /** Puts a trial stone on a cell, and gives its place. */
  async try(cell) {
    await this.sees("#confirm", /^(Tap a cell|Play )/);
    await this.pause();
    const place = await this.find(cell);
    await this.tap(place);
    await this.sees("#confirm", new RegExp(`^Play ${cell}$`));
    return place;
  }

  async confirm(cell) {
    await this.tap(await this.try(cell));
  }

  /** Plays with two taps, and waits until the server has taken the move. */
  async play(cell) {
    await this.confirm(cell);
    await this.sees(`#moves [aria-label$=" ${cell}"]`);
  }

  async moves() {
    const labels = (buttons) => buttons.map((button) => button.ariaLabel.split(" ").at(-1));
    return this.page.locator("#moves button").evaluateAll(labels);
  }
}
