// The drawing of a kind: its own if it has one, and otherwise a plain one that bears its letter.

import { figure, svg } from "viewer/dom.js";

/** Where each plain figure has room for the letter. @type {Record<Family, Point>} */
const BLAZONS = { ant: { x: 27, y: 90 }, zombie: { x: 66, y: 88 }, warrior: { x: 60, y: 96 } };

/**
 * A figure in a box of 120 by 120.
 * @type {(family: Family, kind: Kind) => SVGElement}
 */
export function portrait(family, { kind, letter = [...kind][0].toUpperCase() }) {
  if (document.getElementById(`${family}-${kind}`)) return svg("g", {}, figure(`${family}-${kind}`));
  const blazon = svg("text", { class: `letter ${family}-letter`, ...BLAZONS[family] }, letter);
  return svg("g", { color: `oklch(70% 0.15 ${hue(kind)})` }, figure(`${family}.plain`), blazon);
}

/**
 * Tells apart two kinds that begin with the same letter.
 * @param {string} name
 */
const hue = (name) => [...name].reduce((sum, letter) => (sum + letter.charCodeAt(0) * 137) % 360, 0);
