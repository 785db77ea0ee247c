// A seeded random walk of taps, double taps, keys, reloads and slow answers. `SEED` and `STEPS`
// choose another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { begin, server } from "./setting.js";
import { PATIENCE_MS } from "./visitor.js";

const SEED = Number(process.env.SEED ?? 1);
const STEPS = Number(process.env.STEPS ?? 30);
/** Those that neither leave the game for good nor take a move back. */
const CONTROLS = /^(Analyse|Hint|Best moves|Resign|Game \d+|One move .*|Move \d.*|To the end)$/;

let state = SEED;
function pick(choices) {
  state = (state * 48271) % 2147483647;
  return choices[state % choices.length];
}

/** Runs in the page, and notes each cell that is sent while the game's last position is shown. */
function noteConfirmed() {
  const send = fetch;
  window.fetch = (url, options) => {
    const { cell, text } = JSON.parse(options.body).input ?? {};
    const [detail, title] = ["detail", "title"].map((id) => document.getElementById(id).innerText);
    if ((cell ?? text) && /^Game/.test(detail) && /to play$/.test(title)) {
      sessionStorage.confirmed = `${sessionStorage.confirmed ?? ""} ${cell ?? text}`;
    }
    return send(url, options);
  };
}

async function eventually(check, deadline = Date.now() + PATIENCE_MS) {
  try {
    await check();
  } catch (failure) {
    if (Date.now() > deadline) throw failure;
    await sleep(50);
    await eventually(check, deadline);
  }
}

/** The page shows what the server has at its address. */
async function assertAgrees(visitor) {
  const address = await visitor.address();
  const { position, moves, at, detail, address: fields } = await server.look(address);
  assert.deepEqual(address, Object.fromEntries(fields));
  assert.deepEqual(
    await visitor.moves(),
    moves.map(({ name }) => name),
  );
  assert.equal(await visitor.text("#detail"), detail);
  // Advice has a title of its own.
  const isAdvice = /best move/.test(await visitor.text("#words"));
  if (!isAdvice) assert.equal(await visitor.text("#title"), position.title);
  const stones = moves.slice(0, at).map(({ name, colour }) => [name, colour]);
  assert.deepEqual(await visitor.stones(), Object.fromEntries(stones));
}

test(`the walk of seed ${SEED} changes the game only by moves confirmed in it`, async (t) => {
  const { visitor, game } = await begin(t, "hex-9", {
    terms: "swap:false rated:false",
    moves: ["a1", "i9"],
  });
  const { page } = visitor;
  const cells = (await visitor.look()).names;
  await page.addInitScript(noteConfirmed);
  await page.reload();
  await visitor.sees("#title");
  /** @type {(() => void)[] | undefined} The requests that are held up, while answers are slow. */
  let held;
  await page.route("**/api/*", (route) => {
    if (held) held.push(() => route.fallback());
    else return route.fallback();
  });
  const clearTheWay = () =>
    page.evaluate(() => {
      document.getElementById("sheet").close();
      scrollTo(0, 0);
    });
  const catchUp = async () => {
    const waiting = held ?? [];
    held = undefined;
    for (const release of waiting) await release();
    await visitor.settle();
    await clearTheWay();
  };

  const tapControl = async (times) => {
    await visitor.pause();
    const places = await page.locator("#stage :is(a, button):visible").evaluateAll((controls) =>
      controls.map((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        const place = { x: x + width / 2, y: y + height / 2 };
        const isBare = it.contains(document.elementFromPoint(place.x, place.y));
        return { ...place, name: isBare ? (it.ariaLabel ?? it.textContent) : "" };
      }),
    );
    const place = pick(places.filter(({ name }) => CONTROLS.test(name)));
    await (times === 2 ? visitor.doubleTap(place) : visitor.tap(place));
    return place.name;
  };
  const tapCell = async (times) => {
    const { name } = pick(cells);
    await visitor.pause();
    const place = (await visitor.look()).names.find((it) => it.name === name);
    for (let tap = 0; place && tap < times; tap++) await visitor.tap(place);
    return name;
  };
  const deeds = {
    tap: () => tapCell(1),
    confirm: () => tapCell(2),
    press: () => tapControl(1),
    doubleTap: () => catchUp().then(() => tapControl(2)),
    type: () => visitor.type(pick([pick(cells).name, "analyse", "nonsense"])),
    async keys() {
      await page.locator("#board").focus();
      await visitor.keys(...pick([["PageUp"], ["PageDown"], ["ArrowUp", "Enter", "Enter"]]));
    },
    async reload() {
      await page.reload();
      await catchUp();
      await visitor.sees("#title");
    },
    // Unlike `history`, this never leaves the page.
    back: () => page.evaluate(() => navigation.canGoBack && void navigation.back()),
    forward: () => page.evaluate(() => navigation.canGoForward && void navigation.forward()),
  };

  let played = await server.moves(game);
  const log = [];
  for (let step = 0; step < STEPS; step++) {
    // After a slow deed, the next comes while the answer is still on its way.
    const isSlow = pick([false, false, true]);
    if (isSlow) held = [];
    try {
      for (let left = isSlow ? 2 : 1; left > 0; left--) {
        const deed = pick([...Object.keys(deeds), "confirm", "confirm", "press"]);
        await clearTheWay();
        log.push(`${deed} ${(await deeds[deed]()) ?? ""}${isSlow ? " (slow)" : ""}`);
      }
      await catchUp();
      await eventually(() => assertAgrees(visitor));
      const moves = await server.moves(game);
      const confirmed = await page.evaluate(() => sessionStorage.confirmed?.split(" ") ?? []);
      assert.deepEqual(moves.slice(0, played.length), played);
      for (const move of moves.slice(played.length)) assert.ok(confirmed.includes(move), move);
      played = moves;
    } catch (cause) {
      throw new Error(`after ${log.join(", ")}`, { cause });
    }
  }
  assert.ok(played.length > 2, "the walk made no move");
  assert.equal((await server.look(game)).game.isOver, false);
});
