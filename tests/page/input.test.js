// No input is lost when answers are slow or fail, and none counts twice.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Server } from "./server.js";
import { WON_GAME, begin, server, visit } from "./setting.js";

const BOT = "level:1 swap:false";

/** A game against the bot, after some turns of each side. */
async function againstTheBot(t, turns) {
  const { visitor, game } = await begin(t, "hex-7", { terms: BOT });
  for (let turn = 1; turn <= turns; turn++) {
    await visitor.play(await visitor.emptyCell());
    await visitor.sees(`#moves button:nth-child(${2 * turn})`);
  }
  return { visitor, game };
}

for (const isHeard of [false, true]) {
  test(`a move does not wait for a hint's ${isHeard ? "answer" : "request"}`, async (t) => {
    const { visitor, game } = await againstTheBot(t, 0);
    const hint = await visitor.delay("act", { isHeard });
    await visitor.press("Hint");
    await hint.held;
    await visitor.sees("#busy", "Working");
    await visitor.play("d4");
    await visitor.sees("#moves button:nth-child(2)");
    hint.release();
    await visitor.settle();
    assert.deepEqual(await visitor.moves(), await server.moves(game));
    assert.doesNotMatch(await visitor.text("#words"), /best move/);
  });
}

test("a confirmed stone stays until the server answers", async (t) => {
  const { visitor } = await begin(t, "hex-5");
  const move = await visitor.delay("act");
  await visitor.confirm("c3");
  await visitor.sees("#confirm", "Sending");
  assert.deepEqual([await visitor.stones(), await visitor.moves()], [{ c3: "red" }, []]);
  move.release();
  await visitor.sees("#title", "Blue to play");
});

for (const isMoveFirst of [true, false]) {
  test(`an analysis keeps a move answered ${isMoveFirst ? "before" : "after"} advice`, async (t) => {
    const visitor = await visit(t, await server.type({}, "analyse board:hex-3"));
    const move = await visitor.delay("act");
    await visitor.confirm("a1");
    await move.held;
    const advice = await visitor.delay("act");
    await visitor.press("Best moves");
    await advice.held;
    (isMoveFirst ? move : advice).release();
    await (isMoveFirst ? visitor.sees("#moves", "a1") : visitor.sees("#words", "numbered"));
    (isMoveFirst ? advice : move).release();
    await visitor.settle();
    assert.deepEqual(await visitor.moves(), ["a1"]);
  });
}

test("a move whose answer is lost shows once the server is back, with no warning", async (t) => {
  const { visitor } = await begin(t, "hex-5");
  await visitor.cutOff("look");
  await visitor.page.route("**/api/act", (route) => route.fetch().then(() => route.abort()));
  await visitor.confirm("c3");
  await visitor.settle();
  await visitor.sees("#notice");
  await visitor.page.unrouteAll();
  await visitor.sees("#title", "Blue to play");
  await visitor.misses("#notice");
});

test("a line that does not reach the server stays in its field", async (t) => {
  const { visitor } = await begin(t, "hex-5");
  await visitor.page.route("**/api/act", (route) => route.abort(), { times: 1 });
  await visitor.type("c3");
  await visitor.sees("#typing-notice", "did not reach");
  await visitor.keys("Enter");
  await visitor.sees("#moves", "c3");
});

test("the first screen recovers from a request that fails", async (t) => {
  const visitor = await visit(t);
  await visitor.page.route("**/api/look", (route) => route.abort(), { times: 1 });
  await visitor.page.reload();
  await visitor.sees("#families canvas");
  await visitor.settle();
});

test("a move in another process appears, and takes a trial stone off", async (t) => {
  const { visitor, game } = await begin(t, "icosa-2");
  const other = await new Server(server).start();
  t.after(() => other.kill());
  await visitor.try("c1");
  await other.type(game, "a1");
  await visitor.sees("#title", "Blue to play");
  assert.equal(await visitor.offer(), "Tap a cell");
});

test("a tap on a position that has since changed plays nothing", async (t) => {
  const { visitor, game } = await begin(t, "icosa-2");
  await visitor.cutOff("look");
  await server.type(game, "a1");
  await visitor.try("c1");
  const answer = visitor.page.waitForResponse("**/api/act");
  await visitor.press("Play c1");
  assert.match(await (await answer).text(), /moved on/);
  await visitor.page.unroute("**/api/look");
  await visitor.sees("#title", "Blue to play");
  assert.deepEqual(await visitor.moves(), ["a1"]);
});

test("the page says when the server is gone, and shows the backup that comes back", async (t) => {
  const own = await new Server().start();
  t.after(() => own.remove());
  const game = await own.type({}, "challenge board:hex-5", "a1");
  await own.kill();
  const backup = own.copy();
  t.after(() => backup.remove());
  await own.start();
  const visitor = await visit(t, own.url(game));
  await visitor.play("b1");
  await own.kill();
  await visitor.sees("#notice", "No connection");
  await backup.start();
  await visitor.misses("#notice");
  assert.deepEqual(await visitor.moves(), ["a1"]);
  await visitor.play("b2");
});

/** Double taps a control, and fails unless just one input goes to the server. */
async function assertCountsOnce(visitor, name) {
  const inputs = [];
  visitor.page.on("request", (request) => inputs.push(request.postDataJSON()?.input));
  await visitor.doubleTap(name);
  assert.equal(inputs.filter(Boolean).length, 1);
  await visitor.misses("#sheet");
}

test("a double tap on Next puzzle shows no solution", async (t) => {
  const visitor = await visit(t, await server.type({}, "puzzle"));
  await visitor.press("Solution");
  await assertCountsOnce(visitor, "Next puzzle");
  await visitor.sees("#actions", "Solution");
});

test("a double tap on Undo takes back one turn", async (t) => {
  const { visitor, game } = await againstTheBot(t, 2);
  await assertCountsOnce(visitor, "Undo");
  assert.equal((await server.moves(game)).length, 2);
});

test("a double tap on Play starts one game, and tries no stone", async (t) => {
  const visitor = await visit(t);
  await visitor.pick("hex-5");
  await assertCountsOnce(visitor, "Play");
  assert.equal(await visitor.offer(), "Tap a cell");
});

test("a double tap on Swap, or on Rematch, does only that", async (t) => {
  const { visitor, game } = await begin(t, "hex-4", { moves: ["a1"] });
  await assertCountsOnce(visitor, "Swap");
  assert.deepEqual(await server.moves(game), ["a1", "swap"]);
  const winner = (await begin(t, "hex-4", { moves: WON_GAME })).visitor;
  await assertCountsOnce(winner, "Rematch");
  await winner.sees("#title", "Red to play");
});

test("a question that comes late is not answered by a key meant for the board", async (t) => {
  const { visitor, game } = await begin(t, "hex-5", { moves: ["a1", "b1"] });
  const question = await visitor.delay("act");
  await visitor.press("Resign");
  await visitor.pause();
  await visitor.freeze();
  question.release();
  await visitor.sees("#sheet :focus", "Resign");
  await visitor.keys("Enter");
  await visitor.settle();
  assert.equal((await server.look(game)).game.isOver, false);
});

test("a double tap on the stepper steps twice", async (t) => {
  const { visitor } = await begin(t, "hex-4", { moves: WON_GAME });
  await visitor.doubleTap("One move back");
  await visitor.sees("#title", "Move 5 of 7");
});
