// Every control acts on what is shown, and the address says what that is.

import assert from "node:assert/strict";
import { test } from "node:test";

import { WON_GAME, begin, jsonLines, server, visit } from "./setting.js";

const OPENING = WON_GAME.slice(0, 6);

test("what is typed or tapped under an analysis leaves the game alone", async (t) => {
  const { visitor, game } = await begin(t, "hex-5", { moves: ["a1"] });
  await visitor.type("analyse");
  await visitor.sees("#detail", "Analysis");
  await visitor.play("b1");
  for (const [line, last] of [
    ["c5.", "c5"],
    ["c 4", "c4"],
    ["d1 d2", "d2"],
  ]) {
    await visitor.type(line);
    await visitor.sees("#moves [aria-current]", last);
  }
  for (const line of ["hint", "resign"]) {
    await visitor.type(line);
    await visitor.settle();
    await visitor.sees("#typing-notice", "no game is on show");
  }
  await visitor.type("e1 z9");
  await visitor.sees("#typing-notice", "z9");
  assert.equal(await visitor.page.locator("#typed").inputValue(), "e1 z9");
  assert.deepEqual(await visitor.moves(), ["a1", "b1", "c5", "c4", "d1", "d2"]);
  await visitor.type("undo");
  await visitor.settle();

  await visitor.press(`Game ${game.game}`);
  await visitor.sees("#detail", /^Game/);
  assert.deepEqual(await visitor.moves(), ["a1"]);
  assert.equal((await server.look(game)).game.question, null);
});

test("after stepping back, Analyse, Best moves and a cell use that move", async (t) => {
  const { visitor, game } = await begin(t, "hex-4", { moves: OPENING });
  await visitor.press("Move 2: Blue b2");
  await visitor.sees("#title", "Move 2 of 6");
  await visitor.type("c3");
  await visitor.sees("#typing-notice", "go to the last move");
  await visitor.press("Analyse");
  await visitor.sees("#detail", "Analysis");
  await visitor.press("Best moves");
  await visitor.sees("#words", "numbered on the board");
  await visitor.sees("#words", "Red's best moves");
  await visitor.sees("#moves [aria-current]", "b2");
  const { names } = await visitor.look();
  assert.ok(names.some(({ name }) => name === "1"));
  assert.deepEqual(await visitor.stones(), { a1: "red", b2: "blue" });

  await visitor.play(names.find(({ name }) => /^[cd][34]$/.test(name)).name);
  assert.equal((await visitor.moves()).length, 3);
  assert.deepEqual(await server.moves(game), OPENING);
});

test("Play from here starts at the move shown", async (t) => {
  const game = await server.type({}, "challenge board:hex-4", ...OPENING);
  const visitor = await visit(t, { ...(await server.type(game, "analyse")), at: 2 });
  await visitor.press("Play from here");
  await visitor.press("A friend");
  await visitor.sees("#detail", /^Game/);
  assert.deepEqual(await visitor.stones(), { a1: "red", b2: "blue" });
});

test("a review's chart and buttons step the one board, and the review stays", async (t) => {
  const { visitor, game } = await begin(t, "hex-4", { moves: WON_GAME });
  await visitor.press("Review");
  await visitor.sees("#title", "mistake");
  const first = await visitor.text("#title");
  await visitor.press("Next mistake");
  await visitor.settle();
  assert.notEqual(await visitor.text("#title"), first);
  const { x, y, width } = await visitor.page.locator("#chart").boundingBox();
  await visitor.tap({ x: x + width / 7, y: y + 20 });
  await visitor.sees("#moves [aria-current]", "a1");
  await visitor.settle();
  assert.deepEqual(await visitor.address(), { review: game.game, at: "1" });
  assert.deepEqual(await visitor.stones(), { a1: "red" });
  await visitor.sees("#chart");
});

test("a new game on the same board has no trial stone of the last", async (t) => {
  const { visitor, game } = await begin(t, "hex-5");
  await visitor.try("c3");
  await visitor.press("Home");
  await visitor.start("hex-5");
  await visitor.sees("#detail", `Game ${Number(game.game) + 1} `);
  assert.equal(await visitor.offer(), "Tap a cell");
});

test("while Back is slow, a move goes to the analysis that is still shown", async (t) => {
  const { visitor, game } = await begin(t, "hex-5");
  await visitor.press("Analyse");
  await visitor.sees("#detail", "Analysis");
  await visitor.page.route("**/api/look", () => {});
  await visitor.page.goBack();
  await visitor.sees("#busy");
  await visitor.play("c3");
  await visitor.sees("#detail", "Analysis");
  assert.ok((await visitor.address()).analysis);
  assert.deepEqual(await server.moves(game), []);
});

/** Reloads, goes Back to where `before` is shown, and goes Forward again. */
async function assertReturns(visitor, before) {
  const place = async () => {
    await visitor.settle();
    return [await visitor.text("#stage header"), await visitor.stones(), await visitor.address()];
  };
  const [left, detail] = [await place(), await visitor.text("#detail")];
  await visitor.page.reload();
  await visitor.sees("#detail", detail);
  assert.deepEqual(await place(), left);
  await visitor.page.goBack();
  await visitor.sees("main", before);
  await visitor.page.goForward();
  await visitor.sees("#detail", detail);
  assert.deepEqual(await place(), left);
}

test("reload, Back and Forward keep an analysis and its step", async (t) => {
  const { visitor } = await begin(t, "hex-5", { moves: ["a1"] });
  await visitor.press("Analyse");
  await visitor.sees("#detail", "Analysis");
  for (const cell of ["b2", "c3"]) await visitor.play(cell);
  await visitor.press("One move back");
  await assertReturns(visitor, "Resign");
  assert.deepEqual(await visitor.moves(), ["a1", "b2", "c3"]);
  assert.deepEqual(await visitor.stones(), { a1: "red", b2: "blue" });
});

test("a puzzle outlasts reload, Back and Forward, and is solved by touch", async (t) => {
  const visitor = await visit(t);
  await visitor.press("Puzzles");
  await visitor.sees("#title", "to play and win");
  await assertReturns(visitor, "one-sided surfaces");
  await visitor.type("resign");
  await visitor.sees("#typing-notice", "no game is on show");
  const { puzzle } = await visitor.address();
  const { answer } = jsonLines("src/puzzle/puzzles.jsonl").find(({ id }) => id === puzzle);
  await visitor.confirm(answer);
  await visitor.sees("#words", new RegExp(`${answer} (wins|is right)`));
});

test("a lesson outlasts reload, Back and Forward, and tells right from wrong", async (t) => {
  const visitor = await visit(t, { lesson: "rim" });
  await visitor.press("Skip");
  await visitor.sees("#detail", "step 2");
  await assertReturns(visitor, "step 1");
  await visitor.confirm("c4");
  await visitor.sees("#words", "❌");
  await visitor.page.goBack();
  await visitor.sees("#detail", "step 1");
  await visitor.confirm("a4");
  await visitor.sees("#words", "a4 is right");
});
