// Builds the page from elements and text, and never from markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new TypeError(`#${id} is no ${kind.name}`);
}

/** @param {string} id */
export function part(id) {
  return find(id, HTMLElement);
}

/**
 * Replaces what an element holds. If the keyboard was in there, it stays as near as it can.
 * @param {HTMLElement} element
 * @param {Node[]} children
 */
export function refill(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...children);
  if (!focused) return;
  const buttons = [...element.querySelectorAll("button")];
  const same = buttons.find((button) => button.textContent === focused.textContent);
  (same ?? buttons[0] ?? part("board")).focus({ preventScroll: true });
}

/**
 * Tells a screen reader.
 * @param {string} words
 */
export function say(words) {
  const log = part("spoken");
  log.append(make("p", {}, words));
  if (log.childElementCount > 5) log.firstElementChild?.remove();
}
