// The clocks are the server's, and stay in sight.

import assert from "node:assert/strict";
import { test } from "node:test";

import { begin, server, visit } from "./setting.js";

const LIVE = { terms: "clock:10m+0s", moves: ["a1", "b1"] };
const RED = "#players .red .clock";

async function secondsOn(visitor, clock) {
  const [minutes, seconds] = (await visitor.text(clock)).split(":").map(Number);
  return 60 * minutes + seconds;
}

async function secondsLeft(game, colour) {
  const { players } = (await server.look(game)).game;
  return Math.ceil(players.find((it) => it.colour === colour).millisLeft / 1000);
}

test("a small phone shows the board, the turn, both clocks and the actions at once", async (t) => {
  const { visitor } = await begin(t, "icosa-4", LIVE);
  await visitor.sees(`${RED}.running`, /^\d+:\d\d$/);
  assert.deepEqual(await visitor.outOfSight("#board, #title, .clock, #confirm, #actions *"), []);
  assert.ok((await visitor.look()).height > 250);
});

test("the clocks are the server's on a device that is 20 minutes fast", async (t) => {
  const { visitor, game } = await begin(t, "hex-5", LIVE);
  await visitor.page.clock.setSystemTime(Date.now() + 20 * 60_000);
  const most = await secondsLeft(game, "red");
  await visitor.page.reload();
  await visitor.sees(RED);
  const shown = await secondsOn(visitor, RED);
  assert.ok(shown <= most && shown >= (await secondsLeft(game, "red")), `${shown} s of ${most}`);
  assert.equal(await secondsOn(visitor, ".blue .clock"), await secondsLeft(game, "blue"));
});

test("a short clock is urgent, and one that ran ahead is set right on waking", async (t) => {
  const { visitor } = await begin(t, "hex-5", LIVE);
  await visitor.page.clock.install();
  await visitor.page.reload();
  await visitor.sees(`${RED}.running:not(.urgent)`);
  await visitor.page.route("**/api/look", () => {});
  await visitor.page.clock.fastForward("09:40");
  await visitor.sees(`${RED}.urgent`, /^0:/);
  await visitor.page.unroute("**/api/look");
  await visitor.page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await visitor.sees(`${RED}.running:not(.urgent)`, /^([1-9]|10):/);
});

test("beside an analysis, the bot's move and the running clock show", async (t) => {
  const game = await server.type({}, "challenge board:hex-5 colour:red level:1 clock:10m+0s");
  const visitor = await visit(t, await server.type(game, "analyse"));
  await server.type(game, "a1");
  await visitor.sees("#question", /Crosscap.* played/);
  await visitor.sees(`${RED}.running`);
  assert.deepEqual(await visitor.outOfSight(".clock, #question"), []);
  assert.deepEqual(await visitor.moves(), []);
});

test("by a link, the clocks stop while the server is out of reach, and it says why", async (t) => {
  const game = await server.type({}, `challenge board:hex-5 ${LIVE.terms}`, ...LIVE.moves);
  // This server needs no key, but the page takes it for a link.
  const visitor = await visit(t, { key: "any", ...game });
  await visitor.sees(`${RED}.running`);
  await visitor.cutOff("look");
  await visitor.sees("#notice", "clocks are stopped");
  await visitor.misses(".clock.running");
  assert.deepEqual(await visitor.outOfSight("#title, #notice"), []);
  await visitor.page.unroute("**/api/look");
  await visitor.sees(`${RED}.running`);
});
