// The board with its heading and controls, and the moves to step through.

import { Board } from "./board/board.js";
import { find, make, part, refill, say } from "./dom.js";

/** @import {Geometry, Position} from "./protocol.js" */

const canvas = find("board", HTMLCanvasElement);
const confirmButton = find("confirm", HTMLButtonElement);
const moveList = part("moves");

/** @type {{position: Position, geometry: Geometry, play?: (cell: string) => void} | undefined} */
let shown;
/** How many of its moves are on the board. */
let step = 0;

const board = new Board(canvas, {
  trial(name) {
    confirmButton.disabled = name === undefined;
    confirmButton.textContent = name ? `Play ${name}` : "Tap a cell";
    if (name) say(`Trial stone on ${name}. Choose it again to play.`);
  },
  play: (name) => shown?.play?.(name),
  say,
});

/**
 * @param {Position} position
 * @param {Geometry} geometry
 * @param {(cell: string) => void} [play] Left out if a tap may not move.
 */
export function showPosition(position, geometry, play) {
  const before = shown?.position;
  const isSame = before?.board === position.board && names(before) === names(position);
  const mayStay = isSame && !shown?.play === !play && before.title === position.title;
  shown = { position, geometry, play };
  // A reminder or a request changes the game but not the stones, and must not disturb the player.
  if (mayStay && String(before.stones) === String(position.stones)) return;
  part("globe").hidden = geometry.plane !== null;
  canvas.className = geometry.plane?.mirror === null ? "wide" : "";
  refill(
    moveList,
    position.moves.map((_, index) => moveElement(position, index)),
  );
  stepTo(position.moves.length);
  part("globe").ariaPressed = String(board.isGlobe);

  const isSequel = before?.board === position.board && names(position).startsWith(names(before));
  const known = isSequel ? before.moves.length : Math.max(position.moves.length - 1, 0);
  const news = position.moves.slice(known).map((_, i) => moveWords(position, known + i));
  say([...news, position.title, ...position.trails.map(({ label }) => label), ""].join(". "));
}

/** @param {Position} position */
function names({ moves }) {
  return moves.map(({ name }) => `${name} `).join("");
}

/**
 * @param {Position} position
 * @param {number} index
 */
function moveWords({ moves, stones }, index) {
  const { name, cell } = moves[index];
  return `Move ${index + 1}: ${cell === null ? name : `${stones[cell]} ${name}`}`;
}

/**
 * @param {Position} position
 * @param {number} index
 */
function moveElement(position, index) {
  const { name, cell } = position.moves[index];
  const properties = {
    className: (cell !== null && position.stones[cell]) || "",
    ariaLabel: moveWords(position, index),
    // The arrows reach every move, without a stop for each on the way to the buttons.
    tabIndex: -1,
    onclick: () => stepTo(index + 1),
  };
  return make("button", properties, make("small", {}, `${index + 1}`), name);
}

/** @param {number} count */
function stepTo(count) {
  if (!shown) return;
  const { position, geometry, play } = shown;
  const { moves } = position;
  step = Math.min(Math.max(count, 0), moves.length);
  const isLatest = step === moves.length;
  const later = moves.slice(step).map(({ cell }) => cell);
  const marks = {
    stones: position.stones.map((stone, cell) => (later.includes(cell) ? null : stone)),
    trails: isLatest ? position.trails : [],
    isWon: isLatest && position.isWon,
    last: moves.slice(0, step).findLast(({ cell }) => cell !== null)?.cell ?? undefined,
  };
  board.show(geometry, marks, isLatest && play ? position.toPlay : undefined);

  part("title").textContent = isLatest ? position.title : `Move ${step} of ${moves.length}`;
  part("title").className = (isLatest && position.stone) || "";
  part("detail").textContent = position.detail;
  part("key").replaceChildren(
    ...marks.trails.map(({ label, isDotted }) =>
      make("li", { className: isDotted ? "dotted" : "" }, label),
    ),
  );
  confirmButton.hidden = !(isLatest && play);
  part("latest").hidden = isLatest;
  part("back").ariaDisabled = String(step === 0);
  part("forward").ariaDisabled = String(isLatest);
  part("last").ariaDisabled = String(marks.last === undefined);
  moveList.querySelectorAll("button").forEach((button, index) => {
    button.ariaCurrent = index + 1 === step ? "step" : null;
    if (button.ariaCurrent) {
      moveList.scrollTo(
        button.offsetLeft - moveList.clientWidth / 2,
        button.offsetTop - moveList.clientHeight / 2,
      );
    }
  });
}

/** @param {number} change */
function stepBy(change) {
  stepTo(step + change);
  if (shown) say(step === 0 ? "Before the first move" : moveWords(shown.position, step - 1));
}

confirmButton.onclick = () => board.confirm();
part("home").onclick = () => board.goHome();
part("last").onclick = () => board.goToLastMove();
part("back").onclick = () => stepBy(-1);
part("forward").onclick = () => stepBy(1);
part("latest").onclick = () => stepBy(Infinity);
part("globe").onclick = () => {
  board.toggleGlobe();
  part("globe").ariaPressed = String(board.isGlobe);
};
canvas.addEventListener("keydown", (event) => {
  const change = { PageUp: -1, PageDown: 1 }[event.key];
  if (!change) return;
  event.preventDefault();
  stepBy(change);
});
