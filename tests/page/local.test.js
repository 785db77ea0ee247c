// `crosscap web` in Chromium. Build the binary first, then run `npm test`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { Server } from "./server.js";
import { DEFAULT_BOARDS, DESKTOP, Visitor, launch } from "./visitor.js";

const lines = (file) => readFileSync(`tests/data/${file}`, "utf8").trim().split("\n");
const [BOARDS, GAMES] = ["boards", "games"].map((name) =>
  lines(`${name}.jsonl`).map((line) => JSON.parse(line)),
);

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), new Server().start()])));
after(() => Promise.all([browser.close(), server.remove()]));

async function visit(t, address = server.address, device) {
  const visitor = await Visitor.arrive(browser, address, device);
  t.after(() => visitor.leave());
  return visitor;
}

async function begin(t, board, { opponent, device } = {}) {
  const visitor = await visit(t, server.address, device);
  await visitor.start(board, opponent);
  return visitor;
}

/** The shortest won game of the reference data. */
function referenceGame(board) {
  const won = GAMES.filter((game) => game.board === board && game.types.length > 0);
  const games = won.map(({ winner, moves }) => ({ winner, moves: moves.split(" ") }));
  return games.sort((a, b) => a.moves.length - b.moves.length)[0];
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const towards = ({ x, y }, angle, length) => ({
  x: x + length * Math.cos(angle),
  y: y + length * Math.sin(angle),
});

/** Fails unless the cells drawn round the middle touch those beside them, by the reference data. */
function assertSeamless(board, names) {
  const { triangles } = BOARDS.find(({ id }) => id === board);
  for (const spot of names.slice(0, 12)) {
    const [, next] = [...names].sort((a, b) => distance(a, spot) - distance(b, spot));
    const touch = triangles.some((cells) => cells.includes(spot.name) && cells.includes(next.name));
    assert.ok(touch, `${spot.name} is drawn beside ${next.name}`);
  }
}

for (const board of DEFAULT_BOARDS) {
  test(`a whole game on ${board} is played by touch`, async (t) => {
    const visitor = await begin(t, board);
    const { winner, moves } = referenceGame(board);
    for (const cell of moves) await visitor.play(cell);
    await visitor.sees("#title", new RegExp(`^${winner} wins: \\w`, "i"));
    await visitor.sees("#key li");
    assert.deepEqual(await visitor.moves(), moves);
  });
}

for (const board of ["klein-12", "projex-3"]) {
  test(`a game on ${board} is played with a drag over a seam before each move`, async (t) => {
    const visitor = await begin(t, board);
    const { winner, moves } = referenceGame(board);
    for (const [index, cell] of moves.entries()) {
      // Each drag is as long as the board is wide. They go right, down, left, up and aslant.
      const { middle, width } = await visitor.look();
      const angle = (index * Math.PI) / 2 + 0.7 * Math.floor(index / 4);
      const path = [-0.44, -0.1, 0.2, 0.44].map((share) => towards(middle, angle, share * width));
      await visitor.drag(...path);
      await visitor.play(cell);
    }
    await visitor.sees("#title", new RegExp(`^${winner} wins`, "i"));
  });
}

for (const [board, view] of [["icosa-4"], ["projex-7", "Globe"], ["klein-12"], ["portal-11"]]) {
  test(`after any drag on ${board} the cell under the finger is played`, async (t) => {
    const visitor = await begin(t, board);
    if (view) await visitor.press(view);
    const isEndless = board !== "portal-11";
    const played = [];
    for (let round = 0; round < 8; round++) {
      if (round === 5) await visitor.pinch((await visitor.look()).middle, 1.7);
      const { middle, names } = await visitor.look();
      if (isEndless) assertSeamless(board, names);
      // A board with an edge stops there, so its drags go round and not on.
      const angle = isEndless ? 1 + 0.3 * round : 2.4 * round;
      const start = towards(middle, angle, isEndless ? -90 : -30);
      const empty = names.filter(({ name }) => !played.includes(name));
      const [held] = empty.sort((a, b) => distance(a, start) - distance(b, start));
      const end = towards(middle, angle, isEndless ? 90 : 30);
      await visitor.drag(held, towards(middle, angle + 2, 25), end);
      assert.equal(await visitor.offer(), "Tap a cell", "a drag placed a stone");
      await visitor.tap(end);
      await visitor.tap(end);
      played.push(held.name);
      await visitor.sees(`#moves button:nth-child(${played.length})`);
      assert.deepEqual(await visitor.moves(), played);
    }
  });
}

test("a drag from a trial stone does not play it, and Home undoes the drag", async (t) => {
  const visitor = await begin(t, "icosa-4");
  const place = await visitor.find("c3");
  await visitor.tap(place);
  await visitor.drag(place, towards(place, 1, 60), place, towards(place, 4, 50));
  assert.equal(await visitor.offer(), "Play c3");
  assert.ok(distance(await visitor.find("c3"), place) > 40);
  await visitor.press("Home");
  assert.ok(distance(await visitor.find("c3"), place) < 1);
  await visitor.play("a1");
  assert.deepEqual(await visitor.moves(), ["a1"]);
});

test("touching a stone lights its group, across the rim too", async (t) => {
  const visitor = await begin(t, "icosa-2");
  const stones = ["c1", "a1", "d1", "b3", "c6", "b4", "c3"];
  for (const cell of stones) await visitor.play(cell);
  await visitor.tap(await visitor.find("c1"));
  const { names } = await visitor.look();
  const lit = await visitor.page.locator("#board").evaluate((canvas, names) => {
    const { left, top } = canvas.getBoundingClientRect();
    const { width, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Map();
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i] !== 255 || data[4 * i + 1] !== 197 || data[4 * i + 2] !== 61) continue;
      const gap = ({ x, y }) => Math.hypot(left + (i % width) - x, top + Math.floor(i / width) - y);
      const [nearest, next] = [...names].sort((a, b) => gap(a) - gap(b));
      if (gap(nearest) < 0.8 * gap(next))
        pixels.set(nearest.name, 1 + (pixels.get(nearest.name) ?? 0));
    }
    // A tile's corner may be nearer to another's name than to its own.
    return [...pixels.keys()].filter((name) => pixels.get(name) > 100);
  }, names);
  assert.deepEqual(
    stones.filter((cell) => lit.includes(cell)),
    ["c1", "d1", "c6"],
  );
});

test("the bot answers, gives a hint and reviews the game", async (t) => {
  const visitor = await begin(t, "icosa-2", { opponent: "beginner" });
  await visitor.play("c1");
  await visitor.sees("#moves button:nth-child(2)");
  await visitor.press("Hint");
  await visitor.sees("#note img");
  await visitor.type("resign");
  await visitor.page.locator("#note").getByRole("button", { name: "Resign" }).click();
  await visitor.sees("#title", "resigned");
  await visitor.press("Review");
  await visitor.sees("#note img");
});

test("a puzzle is solved by touch", async (t) => {
  const visitor = await visit(t);
  await visitor.sees("#families canvas");
  await visitor.press("Solve puzzles");
  await visitor.sees("#study", "to play and win");
  const moves = (await visitor.moves()).join(" ");
  const shipped = readFileSync("src/puzzle/puzzles.jsonl", "utf8").trim().split("\n");
  const { answer } = shipped.map((line) => JSON.parse(line)).find((it) => it.moves === moves);
  await visitor.play(answer);
  await visitor.sees("#study", new RegExp(`${answer} (wins|is right)`));
});

test("the analysis board takes stones of both sides, and leaves the game alone", async (t) => {
  const visitor = await begin(t, "icosa-2");
  await visitor.play("a1");
  await visitor.type("analyse");
  await visitor.sees("#study", "Analysis");
  for (const cell of ["b1", "b2"]) await visitor.play(cell);
  assert.deepEqual(await visitor.moves(), ["a1", "b1", "b2"]);
  await visitor.press("Leave this position");
  assert.deepEqual(await visitor.moves(), ["a1"]);
});

test("the keyboard alone plays and steps back, and a screen reader is told", async (t) => {
  const visitor = await begin(t, "hex-5", { device: DESKTOP });
  const keys = async (...keys) => {
    for (const key of keys) await visitor.page.keyboard.press(key);
  };
  await keys("ArrowRight", "ArrowRight");
  await visitor.sees("#spoken", "d3 empty");
  await keys("Enter", "Enter");
  await visitor.sees("#spoken", "Move 1: red d3. Blue to play");
  await keys("ArrowLeft");
  await visitor.sees("#spoken", "c3 empty. Touches d3 red");
  await keys("Enter", "Enter");
  await visitor.sees("#spoken", "Move 2: blue c3");
  await keys("PageUp", "ArrowLeft", "Enter");
  await visitor.sees("#title", "Move 1 of 2");
  assert.equal(await visitor.offer(), "Tap a cell");
});

test("a move in another process appears, and takes a trial stone off", async (t) => {
  const visitor = await begin(t, "icosa-2");
  const other = await new Server(server).start();
  t.after(() => other.kill());
  const friend = await visit(t, other.address + new URL(visitor.page.url()).hash);
  await visitor.tap(await visitor.find("c1"));
  await friend.play("a1");
  await visitor.sees("#title", "Blue to play");
  assert.equal(await visitor.offer(), "Tap a cell");
});

test("a tap on a position that has since changed plays nothing", async (t) => {
  const visitor = await begin(t, "icosa-2");
  const friend = await visit(t, visitor.page.url());
  await visitor.page.route("**/api/game", (route) => route.abort());
  await visitor.page.evaluate(() => dispatchEvent(new Event("online")));
  await visitor.sees("#offline");
  await friend.play("a1");
  await visitor.tap(await visitor.find("c1"));
  await visitor.press("Play c1");
  await visitor.sees("#note", "moved on");
  await visitor.page.unroute("**/api/game");
  await visitor.sees("#title", "Blue to play");
  assert.deepEqual(await visitor.moves(), ["a1"]);
});

test("the page says when the server is gone, and catches up when it is back", async (t) => {
  const own = await new Server().start();
  const other = await new Server(own).start();
  t.after(() => own.kill().then(() => other.remove()));
  const visitor = await visit(t, own.address);
  await visitor.start("icosa-2");
  await visitor.play("a1");
  await own.kill();
  await visitor.sees("#offline", "connection is lost");
  await (await visit(t, other.address + new URL(visitor.page.url()).hash)).play("b1");
  await own.start();
  await visitor.page.locator("#offline").waitFor({ state: "hidden" });
  await visitor.play("b2");
  assert.deepEqual(await visitor.moves(), ["a1", "b1", "b2"]);
});
