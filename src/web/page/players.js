// Who plays, and their clocks.

import { make, part } from "./dom.js";
import { clock, fromNow } from "./time.js";

/** @import {Player} from "./protocol.js" */

/** @type {(() => void)[]} */
let clocks = [];

/** @param {Player[]} players */
export function showPlayers(players) {
  const since = Date.now();
  clocks = [];
  const elements = players.map(({ name, colour, isYou, isToPlay, millisLeft, isClockRunning }) => {
    const time = make("span", { className: "clock" });
    if (millisLeft !== null) {
      clocks.push(
        () => (time.textContent = clock(millisLeft - (isClockRunning ? Date.now() - since : 0))),
      );
    }
    const side = make("span", { className: "unseen" }, `${colour}: `);
    const you = isYou ? [make("small", {}, "you")] : [];
    const properties = { className: colour, ariaCurrent: String(isToPlay) };
    return make("li", properties, side, make("bdi", {}, name), ...you, time);
  });
  part("players").replaceChildren(...elements);
  tick();
}

function tick() {
  for (const update of clocks) update();
  for (const time of document.querySelectorAll("time")) {
    time.textContent = fromNow(Date.parse(time.dateTime));
  }
}

setInterval(tick, 250);
