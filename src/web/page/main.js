// Keeps the page and its address in step: it looks at the address, and sends input from there.

import * as address from "./address.js";
import { rest } from "./buttons.js";
import { all, find, part } from "./dom.js";
import { showHome } from "./home.js";
import { closeSheet, notify, showPanel, showSheet } from "./panel.js";
import { showPlayers, stopClocks } from "./players.js";
import { isOfAGame, isSamePosition, stepped } from "./screen.js";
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
  document.title = "Crosscap";
  if (isNew) part(id).querySelector("h1")?.focus();
}

/** @param {Screen} next */
function show(next) {
  const before = screen;
  const isNewTopic = !before || address.topic(before.address) !== address.topic(next.address);
  if (!before || !isSamePosition(before, next)) {
    [isAside, sentCell] = [false, undefined];
    notify();
    closeSheet();
  }
  screen = next;
  history.replaceState(null, "", address.href(next.address));
  reveal("play");
  showPlayers(next.game);
  const hasShifted = showPanel(next, send);
  showStage(next, sentCell, { play: (cell) => send({ cell }), step });
  if (hasShifted && !isNewTopic && isOfAGame(next)) rest();
  if (isNewTopic) scrollTo(0, 0);
  if (isNewTopic || document.activeElement === document.body) {
    part("board").focus({ preventScroll: true });
  }
}

/** @param {number} at */
function step(at) {
  if (!screen) return;
  turns.shown = ++turns.begun;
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
  while (!signal.aborted) {
    const version = isInStep ? screen?.game?.version : undefined;
    if (isInStep && (!version || document.hidden)) return;
    /** @type {Answer | undefined} */
    const answer = await server.look(address.current(), version, signal).catch(() => undefined);
    if (signal.aborted) return;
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

let wasConnected = true;

/** @param {boolean} isConnected */
function showConnection(isConnected) {
  if (isConnected && !wasConnected) notify();
  wasConnected = isConnected;
  showBusy();
  if (isConnected) return;
  const hasClocks = screen?.game?.players.some((it) => it.isClockRunning && it.millisLeft !== null);
  // Nothing stops the clocks of this machine's own games.
  const stopsClocks = hasClocks && address.fromLink("key") !== null;
  if (stopsClocks) stopClocks();
  notify(plainly(word(stopsClocks ? "offline-clocks" : "offline")));
}

/** @param {Part[]} why */
function lose(why) {
  reveal("lost");
  closeSheet();
  part("why").replaceChildren(...elements(why));
  find("way-home", HTMLAnchorElement).href = address.href([]);
  part("way-home").hidden = address.current().length === 0;
}

function showBusy(isLoading = false) {
  part("busy").hidden = !isLoading && underWay.size === 0 && all("main").some((it) => !it.hidden);
}

/**
 * Nothing waits in line, so a move never waits for a hint.
 * @param {Input} input
 * @param {(why?: Part[]) => void} refuse
 * @returns {Promise<boolean>} Whether it was taken.
 */
async function send(input, refuse = notify) {
  const [name, turn, from] = [JSON.stringify(input), ++turns.begun, screen];
  if (underWay.has(name)) return false;
  underWay.add(name);
  showBusy();
  notify();
  closeSheet();
  if ("cell" in input && screen) {
    sentCell = input.cell;
    show(screen);
  }
  const answer = await server.act(address.current(), from?.game?.sequence, input).catch(() => undefined);
  underWay.delete(name);
  showBusy();
  if ("cell" in input) sentCell = undefined;
  const isStillThere = !from || Boolean(screen && isSamePosition(from, screen));
  if (answer?.screen && turn > turns.shown) accept(answer.screen, Boolean(answer.isAside), turn);
  else if (screen) show(screen);
  if (answer?.sheet && turn >= turns.shown) showSheet(answer.sheet, send);
  if (answer?.remark && turn >= turns.shown) notify(answer.remark);
  if (answer?.refusal) refuse(answer.refusal);
  if (!answer && isStillThere) {
    refuse(plainly(word("unreached")));
    // It may have counted all the same.
    follow();
  }
  return Boolean(answer && !answer.refusal);
}

/**
 * @param {Screen} next
 * @param {boolean} isAdvice
 * @param {number} turn
 */
function accept(next, isAdvice, turn) {
  turns.shown = turn;
  if (address.topic(next.address) !== address.topic(address.current())) {
    history.pushState(null, "", address.href(next.address));
  } else if (screen?.game && next.game && isOfAGame(next) && next.game.sequence < screen.game.sequence) {
    // The opponent's reply has overtaken the answer to the move.
    return show(screen);
  }
  show(next);
  isAside = isAdvice;
  follow(true);
}

function open() {
  turns.shown = ++turns.begun;
  isAside = false;
  showBusy(true);
  follow();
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
for (const name of ["online", "visibilitychange"]) addEventListener(name, () => catchUp());

/** The clocks may have run on while the device slept. */
function catchUp() {
  if (screen?.game) screen.game.version = "stale";
  follow(Boolean(screen?.game));
}

open();
