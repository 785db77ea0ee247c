// Keeps the page and its address in step: it looks at the address, and sends input from there.

import * as address from "./address.js";
import { rest } from "./buttons.js";
import { all, find, part } from "./dom.js";
import { showHome } from "./home.js";
import { closeSheet, notify, showPanel, showSheet } from "./panel.js";
import { showPlayers, stopClocks } from "./players.js";
import { hasClocks, isOfAGame, isOvertaken, isSamePosition, stepped } from "./screen.js";
import * as server from "./server.js";
import { showStage } from "./stage.js";
import { elements, plainly, word } from "./words.js";

/** @import {Answer, Input, Part, Screen} from "./protocol.js" */

const RETRY_MS = 1000;

/** @type {Screen | undefined} */
let screen;
/** Whether its words and marks are advice, which lasts as long as the position. */
let isAside = false;
/** @type {string | undefined} The confirmed stone that is on its way. */
let sentCell;
/** Whether the address has yet to be answered. */
let isOpening = false;
let wasConnected = true;
let following = new AbortController();
/** Inputs and steps are counted, so that a slow answer never covers what came after it. */
const turns = { begun: 0, shown: 0 };
/** @type {Set<string>} */
const underWay = new Set();

/** @param {"home" | "lost" | "play"} id */
function reveal(id) {
  const isNew = part(id).hidden;
  for (const main of all("main")) main.hidden = main.id !== id;
  if (id === "play") return;
  screen = undefined;
  closeSheet();
  document.title = "Crosscap";
  if (isNew) part(id).querySelector("h1")?.focus();
}

/** @param {Screen} next */
function show(next) {
  const before = screen;
  const isNewTopic = !before || address.topic(before.address) !== address.topic(next.address);
  if (!isSamePosition(before, next)) {
    [isAside, sentCell] = [false, undefined];
    notify();
    closeSheet();
  }
  screen = next;
  if (next !== before) history.replaceState(null, "", address.href(next.address));
  reveal("play");
  // Beside something else, a game needs room only for its clocks.
  showPlayers(isOfAGame(next) || hasClocks(next) ? next.game : null);
  const hasShifted = showPanel(next, send);
  showStage(next, sentCell, { play: (cell) => send({ cell }), step });
  if (hasShifted && !isNewTopic && isOfAGame(next)) rest();
  if (isNewTopic) scrollTo(0, 0);
  if (isNewTopic || document.activeElement?.matches("body, .vacant")) {
    part("board").focus({ preventScroll: true });
  }
}

/** @param {number} at */
function step(at) {
  if (!screen) return;
  turns.shown = ++turns.begun;
  address.enter(screen.address);
  show(stepped(screen, at));
  follow();
}

/**
 * Shows a game's change, and leaves the rest as it is.
 * @param {Screen} latest
 */
function update(latest) {
  const [before, { game }] = [screen, latest];
  if (!before) return show(latest);
  if (game?.sequel && before.game?.sequel === null) {
    location.hash = address.href([["game", `${game.sequel}`]]);
  } else if (!isOfAGame(before)) show({ ...before, game });
  else if (isAside && isSamePosition(before, latest)) {
    show({ ...latest, words: before.words, position: before.position });
  } else show(latest);
}

/**
 * Looks at the address unless `isShown`, and then follows its game for as long as it is open.
 * A hidden tab lets go of its connection, since a browser allows only six to one server.
 */
async function follow(isShown = false) {
  following.abort();
  const { signal } = (following = new AbortController());
  let isInStep = isShown;
  isOpening = !isShown;
  showBusy();
  while (!signal.aborted) {
    const version = isInStep ? screen?.game?.version : undefined;
    if (isInStep && (!version || document.hidden)) return;
    /** @type {Answer | undefined} */
    const answer = await server.look(address.current(), version, signal).catch(() => undefined);
    if (signal.aborted) return;
    isOpening &&= !answer;
    showBusy();
    showConnection(Boolean(answer));
    if (!answer) await new Promise((wake) => setTimeout(wake, RETRY_MS * (0.5 + Math.random())));
    else if (answer.refusal) return lose(answer.refusal);
    else if (answer.home) {
      reveal("home");
      showHome(answer.home, send);
    } else if (answer.screen) (isShown ? update : show)(answer.screen);
    isInStep = Boolean(answer);
    isShown ||= isInStep;
  }
}

/** @param {boolean} isConnected */
function showConnection(isConnected) {
  if (isConnected && !wasConnected) notify();
  wasConnected = isConnected;
  if (isConnected) return;
  // Nothing stops the clocks of this machine's own games.
  const stopsClocks = screen && hasClocks(screen) && address.fromLink("key") !== null;
  if (stopsClocks) stopClocks();
  notify(plainly(word(stopsClocks ? "offline-clocks" : "offline")));
}

/** @param {Part[]} why */
function lose(why) {
  reveal("lost");
  part("why").replaceChildren(...elements(why));
  find("way-home", HTMLAnchorElement).href = address.href([]);
  part("way-home").hidden = address.current().length === 0;
}

function showBusy() {
  part("busy").hidden = !isOpening && underWay.size === 0;
}

/**
 * Nothing waits in line, so a move never waits for a hint. Input is for the screen on show, even
 * while another address is being opened.
 * @param {Input} input
 * @param {(why?: Part[]) => void} refuse
 * @returns {Promise<boolean>} Whether it was taken.
 */
async function send(input, refuse = notify) {
  const from = screen;
  const name = JSON.stringify([input, from?.address, from?.at]);
  if (underWay.has(name)) return false;
  const turn = ++turns.begun;
  underWay.add(name);
  showBusy();
  notify();
  closeSheet();
  if ("cell" in input && screen) {
    sentCell = input.cell;
    show(screen);
  }
  const answer = await server
    .act(from?.address ?? [], from?.game?.sequence, input)
    .catch(() => undefined);
  underWay.delete(name);
  if ("cell" in input && input.cell === sentCell) sentCell = undefined;
  const isStillThere = isSamePosition(from, screen);
  const isLatest = turn > turns.shown;
  if (answer?.screen && isLatest && (isStillThere || !isSamePosition(from, answer.screen))) {
    accept(answer.screen, Boolean(answer.isAside), turn);
  } else if (screen) show(screen);
  if (answer?.sheet && isLatest) showSheet(answer.sheet, send);
  if (answer?.remark && isLatest) notify(answer.remark);
  if (answer?.refusal) refuse(answer.refusal);
  if (!answer && isStillThere) {
    refuse(plainly(word("unreached")));
    // It may have counted all the same.
    catchUp();
  }
  showBusy();
  return Boolean(answer && !answer.refusal);
}

/**
 * @param {Screen} next
 * @param {boolean} isAdvice
 * @param {number} turn
 */
function accept(next, isAdvice, turn) {
  // Advice must not shut out a move that was sent before it.
  if (!isSamePosition(screen, next)) turns.shown = turn;
  // The opponent's reply may have overtaken the answer to a move.
  if (screen && isOvertaken(next, screen)) return show(screen);
  address.enter(next.address);
  show(next);
  isAside = isAdvice;
  follow(true);
}

function open() {
  turns.shown = ++turns.begun;
  isAside = false;
  follow();
}

/** Looks again at once. The clocks may have run on while the device slept. */
function catchUp() {
  if (screen?.game) screen.game.version = "stale";
  if (isOpening || screen?.game) follow(!isOpening);
}

find("typing", HTMLFormElement).onsubmit = async (event) => {
  event.preventDefault();
  const field = find("typed", HTMLInputElement);
  const text = field.value;
  const isTaken = await send({ text }, (why) => notify(why, "typing-notice"));
  if (isTaken && field.value === text) field.value = "";
};
for (const select of document.querySelectorAll("select.language")) {
  select.addEventListener("change", () => {
    if (select instanceof HTMLSelectElement) server.chooseLanguage(select.value);
    open();
  });
}
addEventListener("hashchange", open);
for (const name of ["online", "visibilitychange"]) addEventListener(name, catchUp);

open();
