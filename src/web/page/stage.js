// The board with its heading, and the one way to step through the moves.

import { Board } from "./board/board.js";
import { isResting } from "./buttons.js";
import { showChart } from "./chart.js";
import { find, make, part, say } from "./dom.js";
import { isSamePosition } from "./screen.js";
import { geometries } from "./server.js";
import { word } from "./words.js";

/** @import {Screen} from "./protocol.js" */
/** @typedef {{play: (cell: string) => void, step: (at: number) => void}} Listeners */

const canvas = find("board", HTMLCanvasElement);
const confirmButton = find("confirm", HTMLButtonElement);
const moveList = part("moves");

/** @type {{screen: Screen, sentCell: string | undefined, on: Listeners} | undefined} */
let shown;
/** Whether the board came up under a finger that had just pressed something else. */
let isFresh = false;

const board = new Board(canvas, {
  trial(name) {
    showOffer(name);
    if (name) say(word("said-trial", { cell: name }));
  },
  play: (name) => shown?.on.play(name),
  isDeaf: () => isFresh && isResting(),
  describe: (name, stone) =>
    stone
      ? word("said-stone", { cell: name, colour: word(stone) })
      : word("said-empty", { cell: name }),
  say: (cell, stones) => say(stones ? `${cell}. ${word("said-touches", { stones })}.` : `${cell}.`),
});

/**
 * @param {Screen} screen
 * @param {string | undefined} sentCell
 * @param {Listeners} on
 */
export function showStage(screen, sentCell, on) {
  const { position, moves, at } = screen;
  const [before, geometry] = [shown?.screen, geometries.get(position.board)];
  if (!geometry) return;
  const isSame = before !== undefined && isSamePosition(before, screen);
  shown = { screen, sentCell, on };
  isFresh = isResting() && (isFresh || !isSame);
  const last = moves.slice(0, at).findLast(({ cell }) => cell !== null)?.cell ?? undefined;
  const sent = sentCell === undefined ? undefined : geometry.names.indexOf(sentCell);
  board.show(
    geometry,
    { position, last, sent },
    { mayMove: screen.takesACell && !sentCell, isSame },
  );

  part("title").textContent = position.title;
  part("title").className = position.stone ?? "";
  part("detail").textContent = screen.detail;
  document.title = `${position.title} · Crosscap`;
  part("globe").hidden = geometry.plane !== null;
  part("globe").ariaPressed = String(board.isGlobe);
  part("last").hidden = last === undefined;
  part("back").ariaDisabled = String(at === 0);
  part("forward").ariaDisabled = String(at === moves.length);
  showChart(screen.chart, at, on.step);
  showMoves(screen);
  if (!isSame)
    say(`${at > 0 ? moveWords(screen, at - 1) : word("said-start")}. ${position.title}.`);
}

/**
 * The button beside the moves plays the trial stone, or else leads to the last move.
 * @param {string | undefined} trial
 */
function showOffer(trial) {
  if (!shown) return;
  const { screen, sentCell } = shown;
  const [label, press] = sentCell
    ? [word("sending")]
    : trial
      ? [word("play-cell", { cell: trial }), () => board.confirm()]
      : screen.takesACell
        ? [word("tap-a-cell")]
        : screen.at < screen.moves.length
          ? [word("to-the-end"), () => stepBy(Infinity)]
          : [""];
  confirmButton.textContent = label;
  confirmButton.onclick = press ?? null;
  confirmButton.ariaDisabled = String(!press);
  confirmButton.classList.toggle("vacant", !label);
}

/** @param {Screen} screen */
function showMoves(screen) {
  const buttons = screen.moves.map(({ name, colour }, index) => {
    const properties = {
      className: colour,
      ariaLabel: moveWords(screen, index),
      ariaCurrent: index + 1 === screen.at ? "step" : null,
      // The arrows reach every move, without a stop for each on the way to the buttons.
      tabIndex: -1,
      onclick: () => shown?.on.step(index + 1),
    };
    return make("button", properties, make("small", {}, `${index + 1}`), name);
  });
  moveList.replaceChildren(...buttons);
  const current = buttons[Math.max(screen.at - 1, 0)];
  if (!current) return;
  moveList.scrollTo(
    current.offsetLeft + (current.offsetWidth - moveList.clientWidth) / 2,
    current.offsetTop - moveList.clientHeight / 2,
  );
}

/**
 * @param {Screen} screen
 * @param {number} index
 */
function moveWords({ moves }, index) {
  const [{ name, cell, colour }, number] = [moves[index], index + 1];
  if (cell === null) return word("said-swap", { number });
  return word("said-move", { number, colour: word(colour), cell: name });
}

/** @param {number} change */
function stepBy(change) {
  if (!shown) return;
  const { at, moves } = shown.screen;
  const next = Math.min(Math.max(at + change, 0), moves.length);
  if (next !== at) shown.on.step(next);
}

part("reset").onclick = () => board.goHome();
part("last").onclick = () => board.goToLastMove();
part("back").onclick = () => stepBy(-1);
part("forward").onclick = () => stepBy(1);
part("globe").onclick = () => {
  board.toggleGlobe();
  part("globe").ariaPressed = String(board.isGlobe);
};
part("stage").addEventListener("keydown", (event) => {
  const change = { PageUp: -1, PageDown: 1 }[event.key];
  if (!change) return;
  event.preventDefault();
  stepBy(change);
});
