// A phone for the tests in `tests/discord/browser.rs`. Each line of input is a JSON list of a
// `Visitor`'s method and its arguments, or of "open" and an address. Each answer is a line of JSON.

import { createInterface } from "node:readline";

import { Visitor, launch } from "./visitor.js";

const browser = await launch();
let visitor;
for await (const line of createInterface(process.stdin)) {
  const [method, ...values] = JSON.parse(line);
  if (method === "open") visitor = await Visitor.arrive(browser, values[0]);
  console.log(JSON.stringify((await visitor[method]?.(...values)) ?? null));
}
await browser.close();
