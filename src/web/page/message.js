// Shows the bot's messages, whichever command they come from.

import { make } from "./dom.js";
import { fromNow } from "./time.js";

/** @import {Button, Form, Input, Message, Part} from "./protocol.js" */
/** @typedef {(input: Input) => void} Send */

/**
 * @param {Message} message
 * @param {Send} send
 */
export function messageElements({ text, files, buttons, cellForm }, send) {
  const attachments = files.map(({ name, url, altText }) =>
    url.startsWith("data:image/")
      ? make("img", { src: url, alt: altText ?? name })
      : make("a", { href: url, download: name }, `Save ${name}`),
  );
  // A position that can be touched is on the board, and needs no other way to see or choose a cell.
  const folded = () => make("details", {}, make("summary", {}, "Picture"), ...attachments);
  const useful = buttons.filter(({ isForTouch }) => !(isForTouch && cellForm));
  return [
    make("p", { className: "text" }, ...text.map(partElement)),
    ...(cellForm && files.length > 0 ? [folded()] : attachments),
    make("div", { className: "buttons" }, ...useful.map((button) => buttonElement(button, send))),
  ];
}

/**
 * @param {Form} form
 * @param {Send} send
 */
export function formElement({ id, title, label, example }, send) {
  const field = make("input", { placeholder: example, required: true, autocapitalize: "none" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send({ button: id + field.value });
  };
  const submit = make("button", { className: "primary" }, "Send");
  const row = make("div", { className: "row" }, make("label", {}, label, field), submit);
  return make("form", { onsubmit }, make("strong", {}, title), row);
}

/**
 * @param {Button} button
 * @param {Send} send
 */
function buttonElement({ label, style, id }, send) {
  return make("button", { className: style, onclick: () => send({ button: id }) }, label);
}

/** @param {Part} part */
export function partElement({ kind, text, isBold }) {
  const shown = {
    words: () => text,
    name: () => make("bdi", {}, text),
    code: () => make("code", {}, text),
    time: () =>
      make("time", { dateTime: new Date(Number(text)).toISOString() }, fromNow(Number(text))),
  }[kind]();
  return isBold ? make("strong", {}, shown) : shown;
}
