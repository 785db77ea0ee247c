// The first screen with no Discord: boards to pick from, whom to play, and the unfinished games.

import { Surface } from "./board/surface.js";
import { find, make, part } from "./dom.js";
import { partElement } from "./message.js";

/** @import {Family, Home} from "./protocol.js" */
/** @import {Send} from "./message.js" */

const form = find("picker", HTMLFormElement);

/**
 * Only the games change from one visit to the next.
 * @param {Home} home
 * @param {Send} send
 */
export function fillPicker({ families, ownBoards, levels, games }, send) {
  const links = games.map(({ id, text }) =>
    make("a", { href: `#game=${id}` }, ...text.map(partElement)),
  );
  part("games").replaceChildren(...links);
  if (part("families").hasChildNodes()) return;

  const choices = families.map((family) => familyElement(family, ownBoards));
  part("families").replaceChildren(...choices);
  choices[0].click();

  const opponents = levels.map((level) => new Option(`Bot, level ${level}`, `level:${level}`));
  opponents.unshift(new Option("Bot, at my level", "bot"));
  find("opponent", HTMLSelectElement).prepend(...opponents);
  opponents[0].selected = true;

  const size = find("size", HTMLSelectElement);
  part("puzzles").onclick = () => send({ text: `puzzle board:${size.value}` });
  part("analyse").onclick = () => send({ text: `analyse board:${size.value}` });
  form.onsubmit = (event) => {
    event.preventDefault();
    const { board, opponent, colour } = Object.fromEntries(new FormData(form));
    send({ text: `challenge board:${board} ${colour} unrated ${opponent}` });
  };
}

/**
 * @param {Family} family
 * @param {string[]} ownBoards
 */
function familyElement({ name, title, game, goal, ids, sample }, ownBoards) {
  const onchange = () => {
    const options = [...ids, ...ownBoards].map(
      (id) => new Option(id, id, false, id === sample.board),
    );
    part("size").replaceChildren(...options);
    part("goal").textContent = goal;
  };
  const radio = make("input", {
    type: "radio",
    name: "family",
    value: name,
    className: "unseen",
    onchange,
  });
  const canvas = make("canvas", { ariaHidden: "true" });
  if (sample.geometry) new Surface(canvas, sample.geometry, () => sample);
  return make("label", {}, radio, canvas, make("strong", {}, game), make("small", {}, title));
}
