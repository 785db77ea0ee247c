// The board itself, by touch and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { begin as beginWith, jsonLines } from "./setting.js";
import { DEFAULT_BOARDS, DESKTOP, TALL_PHONE } from "./visitor.js";

const [BOARDS, GAMES] = ["boards", "games"].map((name) => jsonLines(`tests/data/${name}.jsonl`));

/** On a short phone the cells at the rim of a large board are too small to carry a name. */
const begin = (t, board, options) => beginWith(t, board, { device: TALL_PHONE, ...options });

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
  test(`a game on ${board} is won by touch`, async (t) => {
    const { winner, moves } = referenceGame(board);
    const { visitor } = await begin(t, board, { moves: moves.slice(0, -4) });
    for (const cell of moves.slice(-4)) await visitor.play(cell);
    await visitor.sees("#title", new RegExp(`^${winner} wins`, "i"));
    await visitor.sees("#words", new RegExp(`wins as ${winner}`, "i"));
    assert.deepEqual(await visitor.moves(), moves);
  });
}

for (const board of ["klein-12", "projex-3"]) {
  test(`a game on ${board} is played with a drag over a seam before each move`, async (t) => {
    const { visitor } = await begin(t, board);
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
    const { visitor } = await begin(t, board);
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
      await visitor.pause();
      await visitor.tap(end);
      await visitor.tap(end);
      played.push(held.name);
      await visitor.sees(`#moves button:nth-child(${played.length})`);
      assert.deepEqual(await visitor.moves(), played);
    }
  });
}

test("a drag from a trial stone does not play it, and Reset view undoes the drag", async (t) => {
  const { visitor } = await begin(t, "icosa-4");
  const place = await visitor.find("c3");
  await visitor.tap(place);
  await visitor.drag(place, towards(place, 1, 60), place, towards(place, 4, 50));
  assert.equal(await visitor.offer(), "Play c3");
  assert.ok(distance(await visitor.find("c3"), place) > 40);
  await visitor.press("Reset view");
  assert.ok(distance(await visitor.find("c3"), place) < 1);
  await visitor.play("a1");
  assert.deepEqual(await visitor.moves(), ["a1"]);
});

test("touching a stone lights its group, across the rim too", async (t) => {
  const stones = ["c1", "a1", "d1", "b3", "c6", "b4", "c3"];
  const { visitor } = await begin(t, "icosa-2", { moves: stones });
  await visitor.tap(await visitor.find("c1"));
  const { names } = await visitor.look();
  const lit = await visitor.page.locator("#board").evaluate((canvas, names) => {
    const { left, top } = canvas.getBoundingClientRect();
    const { width, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Map();
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i] !== 169 || data[4 * i + 1] !== 216 || data[4 * i + 2] !== 255) continue;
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

test("the keyboard alone plays and steps back, and a screen reader is told", async (t) => {
  const { visitor } = await begin(t, "hex-5", { device: DESKTOP });
  await visitor.keys("ArrowRight", "ArrowRight");
  await visitor.sees("#spoken", "d3 empty");
  await visitor.keys("Enter", "Enter");
  await visitor.sees("#spoken", "Move 1: Red d3. Blue to play");
  await visitor.keys("ArrowLeft");
  await visitor.sees("#spoken", "c3 empty. Touches d3 Red");
  await visitor.keys("Enter", "Enter");
  await visitor.sees("#spoken", "Move 2: Blue c3");
  await visitor.keys("PageUp", "ArrowLeft", "Enter");
  await visitor.sees("#title", "Move 1 of 2");
  assert.equal(await visitor.offer(), "To the end");
});

for (const board of ["hex-11", "portal-11"]) {
  test(`the arrows leave ${board} still, since it fits`, async (t) => {
    const { visitor } = await begin(t, board, { device: DESKTOP });
    const { names } = await visitor.look();
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
      await visitor.keys(...Array(11).fill(key));
      assert.deepEqual((await visitor.look()).names, names, key);
    }
  });
}
