// The words and buttons beside the board, and the sheet that goes over it.

import { fromLink, href } from "./address.js";
import { rest, showButtons } from "./buttons.js";
import { all, find, make, part, say } from "./dom.js";
import { hasClocks, isOfAGame } from "./screen.js";
import { elements, word } from "./words.js";

/** @import {Send} from "./buttons.js" */
/** @import {Message, Part, Screen} from "./protocol.js" */

const sheet = find("sheet", HTMLDialogElement);

/**
 * @param {Screen} screen
 * @param {Send} send
 * @returns {boolean} Whether some button has given way to another.
 */
export function showPanel(screen, send) {
  const { game } = screen;
  const isBeside = game !== null && !isOfAGame(screen);
  const up = find("up", HTMLAnchorElement);
  up.href = href(isBeside ? [["game", `${game.id}`]] : []);
  up.textContent = isBeside ? word("to-game", { id: game.id }) : word("home");
  up.hidden = !isBeside && fromLink("key") !== null;

  // Beside an analysis, the opponent's move shows where a question would.
  const isWaiting = game?.players.some((it) => it.isYou && it.isToPlay) && hasClocks(screen);
  const question =
    game?.question ?? (isBeside && isWaiting ? { text: game.news, buttons: [] } : null);
  const [asked, answers] = part("question").children;
  part("question").hidden = !question;
  write(asked, question?.text ?? []);
  write(part("words"), screen.words);
  showButtons(part("further"), screen.further, send);
  const rows = [
    showButtons(answers, question?.buttons ?? [], send),
    showButtons(part("actions"), screen.main, send),
  ];
  return rows.includes(true);
}

/**
 * New words are scrolled to, and told to a screen reader.
 * @param {Element} element
 * @param {Part[]} parts
 */
function write(element, parts) {
  const before = element.textContent;
  element.replaceChildren(...elements(parts));
  if (!element.textContent || element.textContent === before) return;
  part("message").scrollTo(0, 0);
  say(element.textContent);
}

/**
 * Says why nothing was done, or with no words takes that away.
 * @param {Part[]} [why]
 * @param {string} [where]
 */
export function notify(why = [], where = part("play").hidden ? "home-notice" : "notice") {
  for (const it of all(".notice")) it.replaceChildren(...(it.id === where ? elements(why) : []));
  if (why.length === 0) return;
  part("message").scrollTo(0, 0);
  if (where !== "notice") part(where).scrollIntoView({ block: "nearest" });
}

/**
 * @param {Message} message
 * @param {Send} send
 */
export function showSheet({ text, files, buttons }, send) {
  part("sheet-words").replaceChildren(...elements(text));
  const attachments = files.map(({ name, url, altText }) =>
    url.startsWith("data:image/")
      ? make("img", { src: url, alt: altText ?? name })
      : make("a", { href: url, download: name }, word("save", { file: name })),
  );
  part("files").replaceChildren(...attachments);
  showButtons(all("#sheet .buttons")[0], buttons, send);
  rest();
  sheet.showModal();
  sheet.scrollTo(0, 0);
}

export function closeSheet() {
  sheet.close();
}

part("close").onclick = closeSheet;
