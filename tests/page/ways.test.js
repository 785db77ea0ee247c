// Every screen leads on, and says in sight and in words what is going on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { WON_GAME, begin, server, visit } from "./setting.js";
import { DESKTOP, PHONE } from "./visitor.js";

const focus = (visitor) => visitor.page.evaluate(() => document.activeElement.id);

test("the first screen leads with Learn and Play, and later with the games", async (t) => {
  const visitor = await visit(t);
  await visitor.settle();
  await visitor.sees("#learn.primary", "Learn Projective Hex");
  assert.deepEqual(await visitor.outOfSight("#learn, #start"), []);
  await visitor.sees("#size", /Usual · \d+ cells/);
  await visitor.press("Rules");
  await visitor.sees("#title", "How to play");

  await server.type({}, "challenge board:hex-4", ...WON_GAME);
  await server.type({}, "challenge board:hex-5");
  await visitor.press("Home");
  await visitor.sees("#finished a", "hex-4");
  await visitor.sees("#active a", "hex-5");
  assert.deepEqual(await visitor.outOfSight("#active a"), []);
  assert.equal(await visitor.page.title(), "Crosscap");
});

test("a wrong address has a way home", async (t) => {
  const visitor = await visit(t);
  for (const [hash, why] of [
    ["game=999", "can't find game 999"],
    ["game=abc", "Nothing is at this address"],
    ["foo", "Nothing is at this address"],
  ]) {
    await visitor.page.goto(`${server.address}#${hash}`);
    await visitor.sees("#why", why);
    await visitor.press("Home");
    await visitor.sees("#families");
  }
});

test("a rematch takes both pages along, and opens again after Back", async (t) => {
  const { visitor, game } = await begin(t, "hex-4", { moves: WON_GAME });
  const friend = await visit(t, game);
  const next = `Game ${Number(game.game) + 1} `;
  await visitor.press("Rematch");
  await visitor.sees("#detail", next);
  await friend.sees("#detail", next);
  await visitor.page.goBack();
  await visitor.sees("#title", "Red wins");
  await visitor.press("Rematch");
  await visitor.sees("#detail", next);
});

test("an analysis offers no Post", async (t) => {
  const visitor = await visit(t, await server.type({}, "analyse board:hex-4"));
  const labels = await visitor.labels("#play");
  assert.ok(labels.includes("Best moves") && !labels.includes("Post"), `${labels}`);
});

test("a swap is told in words, and the players change colours", async (t) => {
  const { visitor, game } = await begin(t, "hex-5", { moves: ["c3"] });
  await visitor.sees("#players .red", "Player 1");
  await server.type(game, "swap");
  await visitor.sees("#words", /Player 2 swapped.*Player 1/s);
  await visitor.sees("#players .blue", "Player 1");
});

test("a request is in sight with only its answers, and moves no control", async (t) => {
  const { visitor } = await begin(t, "hex-5", { moves: ["a1", "b1"] });
  const layout = await visitor.layout();
  await visitor.press("Undo");
  await visitor.sees("#question", "take back");
  assert.deepEqual(await visitor.labels("#question"), ["Accept", "Decline"]);
  assert.deepEqual(await visitor.outOfSight("#question button"), []);
  assert.deepEqual(await visitor.layout(), layout);
  await visitor.press("Accept");
  await visitor.sees("#title", "Blue to play");
});

test("the question to resign says who would, and goes with the next move", async (t) => {
  const { visitor, game } = await begin(t, "hex-5", { moves: ["a1", "b1"] });
  await visitor.press("Resign");
  await visitor.sees("#sheet", "Player 1 loses");
  await server.type(game, "c1");
  await visitor.misses("#sheet");
});

test("by keyboard, the focus is where the next key is needed", async (t) => {
  await server.type({}, "challenge board:hex-5", "a1", "b1");
  const visitor = await visit(t, {}, DESKTOP);
  await visitor.keys("Tab", "Enter");
  await visitor.sees("#title");
  assert.equal(await focus(visitor), "board");
  await visitor.page.reload();
  await visitor.sees("#title");
  assert.equal(await focus(visitor), "board");
  await visitor.control("Resign").press("Enter");
  await visitor.sees("#sheet :focus", "Resign");
  await visitor.pause();
  await visitor.keys("Enter");
  await visitor.sees("#words", "resigned");
  assert.equal(await focus(visitor), "board");
});

test("no field is so small that Safari would zoom in on it", async (t) => {
  const visitor = await visit(t);
  const sizes = await visitor.page
    .locator("select, #typed")
    .evaluateAll((fields) => fields.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  assert.equal(Math.min(...sizes), 16);
});

test("the Hex KB course holds still, names no command, and ends in Hex KB", async (t) => {
  const visitor = await visit(t, await server.type({}, "learn hex-kb"));
  const layout = await visitor.layout();
  const steps = Number((await visitor.text("#detail")).match(/of (\d+)/)[1]);
  for (let step = 2; step <= steps; step++) {
    await visitor.type("skip");
    await visitor.sees("#detail", `Step ${step} `);
    await visitor.page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await visitor.layout(), layout);
    assert.doesNotMatch(await visitor.text("#words"), /channel|\/\w/);
  }
  await visitor.confirm("c6");
  await visitor.press("Play level 1");
  await visitor.sees("#detail", /^Game \d+ · Hex KB/);
});

test("the page speaks the browser's language, or the one chosen, and stays in place", async (t) => {
  const device = { ...PHONE, locale: "de-AT" };
  const { visitor } = await begin(t, "hex-5", { moves: ["a1", "b1"], device });
  await visitor.sees("html:lang(de) #title", "Rot");
  await visitor.page.locator("#back").click();
  await visitor.page.locator("#more .language").selectOption("en");
  await visitor.sees("html:lang(en) #actions", "Resign");
  await visitor.page.reload();
  await visitor.sees("#title", "Move 1 of 2");
  await visitor.press("Home");
  await visitor.page.locator("#home .language").selectOption("de");
  await visitor.sees("#size", "Felder");
});
