// A browser for each file of tests, and a new `crosscap web` for each test. Build the binary first,
// then run `npm test`.

import { readFileSync } from "node:fs";
import { after, afterEach, beforeEach } from "node:test";

import { Server } from "./server.js";
import { Visitor, launch } from "./visitor.js";

/** Red wins with them on `hex-4`, and they are enough for a review. */
export const WON_GAME = ["a1", "b2", "a2", "c1", "a3", "d1", "a4"];

const browser = await launch();
after(() => browser.close());

export let server;
beforeEach(async () => (server = await new Server().start()));
afterEach(() => server.remove());

export function jsonLines(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Opens a URL, or the fields of an address, until the end of the test. */
export async function visit(t, address = {}, device) {
  const url = typeof address === "string" ? address : server.url(address);
  const visitor = await Visitor.arrive(browser, url, device);
  t.after(() => visitor.leave());
  await visitor.sees("main");
  return visitor;
}

/** A new game at one screen, unless `terms` name a level, and a visitor who has it open. */
export async function begin(t, board, { terms = "", moves = [], device } = {}) {
  const game = await server.type({}, `challenge board:${board} colour:red ${terms}`, ...moves);
  return { game, visitor: await visit(t, game, device) };
}
