// Finding and making elements. Text only ever becomes a text node, so it can never be taken for markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * The element of page.html that a selector names.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * A copy of something drawn under figures/.
 * @type {(id: string, attributes?: Attributes) => SVGElement}
 */
export const figure = (id, attributes = {}) => svg("use", { href: `#${id}`, class: "figure", ...attributes });

/** What each part of the page shows, as JSON. @type {Map<string, string>} */
const shown = new Map();

/**
 * Notes what a part is to show, and tells whether that is new. To draw it again would lose a reader's place, or a tap.
 * @type {(part: string, content: unknown) => boolean}
 */
export function hasChanged(part, content) {
  const [before, now] = [shown.get(part), JSON.stringify(content)];
  shown.set(part, now);
  return now !== before;
}

/** @param {number} count */
export const numeral = (count) => count.toLocaleString("en");

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}
