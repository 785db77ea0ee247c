// What the page can tell of a screen without asking the server.

import { word } from "./words.js";

/** @import {Screen} from "./protocol.js" */

/** @param {Screen} screen */
export function isOfAGame({ address }) {
  return address[0][0] === "game";
}

/**
 * @param {Screen} one
 * @param {Screen} other
 */
export function isSamePosition(one, other) {
  const key = (/** @type {Screen} */ it) =>
    JSON.stringify([it.address, it.moves.slice(0, it.at), isOfAGame(it) && it.game?.isOver]);
  return key(one) === key(other);
}

/**
 * The screen at another move: only its stones, until the server sends the rest.
 * @param {Screen} screen
 * @param {number} at
 * @returns {Screen}
 */
export function stepped(screen, at) {
  const { moves, position } = screen;
  const stones = [...position.stones];
  moves.forEach(({ cell, colour }, index) => {
    if (cell !== null) stones[cell] = index < at ? colour : null;
  });
  const address = screen.address.filter(([name]) => name !== "at");
  if (at < moves.length) address.push(["at", `${at}`]);
  return {
    ...screen,
    address,
    at,
    words: [],
    takesACell: at < moves.length && ["analysis", "review"].includes(address[0][0]),
    position: {
      ...position,
      ...{ trails: [], gold: [], pale: [], best: [], contacts: [], expected: [] },
      stones,
      toPlay: moves[at]?.colour ?? position.toPlay,
      isWon: false,
      stone: null,
      title: word("move-of", { at, length: moves.length }),
    },
  };
}
