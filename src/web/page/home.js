// The first screen with no Discord: the games so far, and the boards to learn and play on.

import { href } from "./address.js";
import { Surface } from "./board/surface.js";
import { find, make, part } from "./dom.js";
import { geometries } from "./server.js";
import { elements, language, word } from "./words.js";

/** @import {Send} from "./buttons.js" */
/** @import {Family, Home} from "./protocol.js" */

const form = find("picker", HTMLFormElement);
const size = find("size", HTMLSelectElement);

/**
 * @param {Home} home
 * @param {Send} send
 */
export function showHome(home, send) {
  for (const id of /** @type {const} */ (["active", "finished"])) {
    const links = home[id].map((it) =>
      make("a", { href: href([["game", `${it.id}`]]) }, ...elements(it.text)),
    );
    part(id).lastElementChild?.replaceChildren(...links);
    part(id).hidden = links.length === 0;
  }
  const isNewcomer = home.active.length + home.finished.length === 0;
  part("learn").className = isNewcomer ? "primary" : "";
  part("start").className = isNewcomer || home.active.length > 0 ? "" : "primary";
  // The choices stay as they were left.
  if (form.lang !== language()) fillPicker(home, send);
}

/**
 * @param {Home} home
 * @param {Send} send
 */
function fillPicker({ families, ownBoards, levels }, send) {
  form.lang = language() ?? "";
  /** @param {Family} family */
  const choose = ({ name, game, course, goal, sizes, sample }) => {
    const own = course === families[0].course ? ownBoards.map((it) => [it, it]) : [];
    const option = (/** @type {string[]} */ [id, label]) =>
      new Option(label, id, false, id === sample.board);
    size.replaceChildren(...[...sizes, ...own].map(option));
    part("goal").textContent = goal;
    part("learn").textContent = word("learn", { game });
    part("learn").onclick = () => send({ text: `learn ${course}` });
    part("puzzles").onclick = () => send({ text: `puzzle board:${name}` });
  };
  part("families").replaceChildren(
    ...families.map((it, index) => familyElement(it, index === 0, choose)),
  );
  choose(families[0]);

  find("opponent", HTMLSelectElement).replaceChildren(
    new Option(word("bot"), "bot"),
    new Option(word("friend"), ""),
    ...levels.map((number) => new Option(word("bot-level", { number }), `level:${number}`)),
  );
  for (const id of ["rules", "analyse"])
    part(id).onclick = () => send({ text: `${id} board:${size.value}` });
  form.onsubmit = (event) => {
    event.preventDefault();
    const { board, opponent, colour } = Object.fromEntries(new FormData(form));
    send({ text: `challenge ${opponent} board:${board} colour:${colour}` });
  };
}

/**
 * @param {Family} family
 * @param {boolean} checked
 * @param {(family: Family) => void} choose
 */
function familyElement(family, checked, choose) {
  const { name, game, title, sample } = family;
  const onchange = () => choose(family);
  const radio = make("input", {
    type: "radio",
    name: "family",
    value: name,
    className: "unseen",
    checked,
    onchange,
  });
  const canvas = make("canvas", { ariaHidden: "true" });
  const geometry = geometries.get(sample.board);
  if (geometry) new Surface(canvas, geometry, () => ({ position: sample }));
  return make("label", {}, radio, canvas, make("strong", {}, game), make("small", {}, title));
}
