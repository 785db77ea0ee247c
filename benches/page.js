// What the page loads before its first board, and the script in a frame of dragging.
// Build the binary and run `npm ci`, then `node benches/page.js`.

import { loadavg } from "node:os";

import { Server } from "../tests/page/server.js";
import { DEFAULT_BOARDS, TALL_PHONE, Visitor, launch } from "../tests/page/visitor.js";

const FRAMES = 120;
const STONES = 20;

/** Runs in the page. A frame's script is its pointer event and its drawing. */
function timeFrames() {
  const request = requestAnimationFrame;
  let handling = 0;
  window.frameTimes = [];
  addEventListener("pointermove", () => (handling -= performance.now()), { capture: true });
  addEventListener("pointermove", () => (handling += performance.now()));
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const began = performance.now();
      draw();
      window.frameTimes.push(performance.now() - began + handling);
      handling = 0;
    });
}

/** With the headers, as the bytes crossed the wire. */
function kilobytes() {
  const loads = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return loads.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
}

const [browser, server] = await Promise.all([launch(), new Server().start()]);
try {
  console.log("| Board | kB, by the first screen | kB, by a link | Median ms | p95 ms |");
  console.log("|---|--:|--:|--:|--:|");
  for (const board of DEFAULT_BOARDS) {
    const picker = await Visitor.arrive(browser, server.address, TALL_PHONE);
    await picker.start(board);
    const picked = await picker.page.evaluate(kilobytes);
    const cells = new Set((await picker.look()).names.map(({ name }) => name));
    for (const cell of [...cells].slice(0, STONES)) await picker.play(cell);

    const phone = { ...TALL_PHONE, deviceScaleFactor: 3 };
    const visitor = await Visitor.arrive(browser, picker.page.url(), phone);
    await picker.leave();
    await visitor.sees("#confirm");
    const linked = await visitor.page.evaluate(kilobytes);
    const { middle } = await visitor.look();
    await visitor.page.evaluate(timeFrames);
    const circle = Array.from({ length: FRAMES }, (_, i) => ({
      x: middle.x + 100 * Math.cos(i / 10),
      y: middle.y + 100 * Math.sin(i / 10),
    }));
    await visitor.drag(...circle);
    const times = (await visitor.page.evaluate("frameTimes")).sort((a, b) => a - b);
    const ranked = [0.5, 0.95].map((rank) => times[Math.floor(rank * times.length)]);
    const figures = [picked, linked, ...ranked].map((figure) => figure.toFixed(1));
    console.log(`| \`${board}\` | ${figures.join(" | ")} |`);
    await visitor.leave();
  }
  console.log(`\nLoad average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
