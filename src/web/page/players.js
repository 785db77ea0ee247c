// Who plays, and their clocks.

import { make, part } from "./dom.js";
import { word } from "./words.js";

/** @import {Game} from "./protocol.js" */

const URGENT_MS = 30_000;

/** @type {Game | null} */
let shown = null;
/** @type {(() => void)[]} */
let clocks = [];

/** @param {Game | null} game */
export function showPlayers(game) {
  // Only a new answer from the server sets the clocks.
  if (game === shown) return;
  shown = game;
  const since = performance.now();
  clocks = [];
  const elements = game?.players.map(
    ({ name, colour, isYou, isToPlay, millisLeft, isClockRunning }) => {
      const time = make("span", { className: "clock" });
      const update = () => {
        const left = (millisLeft ?? 0) - (isClockRunning ? performance.now() - since : 0);
        time.textContent = digits(left);
        time.classList.toggle("running", isClockRunning);
        time.classList.toggle("urgent", isClockRunning && left < URGENT_MS);
      };
      if (millisLeft !== null) clocks.push(update);
      const side = make("span", { className: "unseen" }, `${word(colour)}: `);
      const you = isYou ? [make("small", {}, word("you"))] : [];
      const properties = { className: colour, ariaCurrent: String(isToPlay) };
      return make("li", properties, side, make("div", {}, make("bdi", {}, name), ...you), time);
    },
  );
  part("players").replaceChildren(...(elements ?? []));
  tick();
}

/** Until the server is heard again. */
export function stopClocks() {
  clocks = [];
  for (const it of part("players").querySelectorAll(".clock")) it.className = "clock";
}

function tick() {
  for (const update of clocks) update();
}

/**
 * Rounded up, as in Discord, so that it shows 0:00 only when the flag has fallen.
 * @param {number} millis
 */
function digits(millis) {
  const seconds = Math.ceil(Math.max(millis, 0) / 1000);
  const [minutes, hours] = [60, 3600].map((unit) => Math.floor(seconds / unit));
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (hours >= 24) return word("days-left", { days: Math.floor(hours / 24), hours: hours % 24 });
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

setInterval(tick, 100);
