// What the page can tell of a screen without asking the server.

import { word } from "./words.js";

/** @import {Screen} from "./protocol.js" */

/** @param {Screen} screen */
export function isOfAGame({ address }) {
  return address[0][0] === "game";
}

/** @param {Screen} screen */
export function hasClocks({ game }) {
  return game !== null && !game.isOver && game.players.some((it) => it.millisLeft !== null);
}

/**
 * Whether an answer shows the game that is on show, as it was earlier.
 * @param {Screen} answer
 * @param {Screen} shown
 */
export function isOvertaken(answer, shown) {
  const [old, latest] = [answer, shown].map((it) => (isOfAGame(it) ? it.game : null));
  return old !== null && old.id === latest?.id && old.sequence < latest.sequence;
}

/**
 * @param {Screen | undefined} one
 * @param {Screen | undefined} other
 */
export function isSamePosition(one, other) {
  const key = (/** @type {Screen | undefined} */ it) =>
    it && JSON.stringify([it.address, it.moves.slice(0, it.at), isOfAGame(it) && it.game?.isOver]);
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
