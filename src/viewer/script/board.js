// Where things lie on the grid. Each square keeps its bottom strip for its unit's life, and the rest for the
// damage that its unit deals, so no two numbers can ever meet.

import { figure, svg } from "viewer/dom.js";

const SIZE = 10;
const SQUARE = 100;
const HALF = SQUARE / 2;
/** Shares of the size of a number: the height of a life's strip, of a badge, and the width of a digit. */
const [STRIP, BADGE, DIGIT] = [0.9, 1.12, 0.7];

export const labels = Array.from({ length: SIZE }, (_, i) => [
  svg("text", { class: "label", x: (i + 0.5) * SQUARE, y: -15 }, String(i)),
  svg("text", { class: "label", x: -28, y: (i + 0.62) * SQUARE }, String(i)),
]).flat();

/** @type {(square: Square) => Point} */
const middle = ([row, column]) => ({ x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE });

/** @type {(point: Point) => Square | null} */
export function squareAt({ x, y }) {
  const [row, column] = [y, x].map((along) => Math.floor(along / SQUARE));
  return [row, column].every((index) => index >= 0 && index < SIZE) ? [row, column] : null;
}

/** @type {(square: Square, size: number) => Spot} `size` is that of the numbers */
export function spot(square, size) {
  const { x, y } = middle(square);
  const feet = SQUARE - STRIP * size + 6;
  const tag = { x, y: y + HALF - (STRIP * size) / 2, size, width: 56, name: null };
  return { x, y: y - HALF + feet, scale: feet / 116, tag };
}

/** @param {{ from: Square, to: Square }} move */
export function footprints({ from, to }) {
  const [start, end] = [middle(from), middle(to)];
  return svg("line", { class: "footprints", x1: start.x, y1: start.y, x2: end.x, y2: end.y });
}

/** @param {{ at: Square }} death */
export function grave({ at }) {
  const { x, y } = middle(at);
  const transform = `translate(${x} ${y}) scale(1.2)`;
  return figure("grave", { class: "figure fallen", "data-at": String(at), transform });
}

/**
 * An attack: a badge with the damage, inside the attacker's square, and an arrow from there to the target.
 * They are apart so that all the arrows can lie under all the numbers.
 * @type {(attack: Attack, side: string, size: number) => { arrow: SVGElement, badge: SVGElement }}
 */
export function attackMark({ from, to, damage }, side, size) {
  const heading = { x: to[1] - from[1], y: to[0] - from[0] };
  const height = BADGE * size;
  const width = Math.max(height, (String(damage).length * DIGIT + 0.2) * size);
  const at = badgeOffset(heading, width, size);

  // The tip just crosses the border, or reaches the corner, that the two squares share.
  const slant = Math.hypot(heading.x, heading.y);
  const toBorder = HALF * slant - (at.x * heading.x + at.y * heading.y) / slant;
  const head = 11 + size / 4;
  const length = Math.max(toBorder + (slant > 1 ? 2 : 12), (heading.x ? width : height) / 2 + 2 + head);
  const shape = `M0-5H${length - head}V${-head * 0.75}L${length} 0 ${length - head} ${head * 0.75}V5H0z`;
  const angle = (Math.atan2(heading.y, heading.x) * 180) / Math.PI;

  const { x, y } = middle(from);
  const both = { "data-at": String(from), "data-to": String(to), transform: `translate(${x + at.x} ${y + at.y})` };
  const pointer = svg("path", { d: shape, transform: `rotate(${angle})` });
  const pill = () => svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
  const number = svg("text", { y: size * 0.36, "font-size": size }, String(damage));
  return {
    arrow: svg("g", { class: `arrow ${side}`, ...both }, pill(), pointer),
    badge: svg("g", { class: `badge ${side}`, ...both }, pill(), number),
  };
}

/**
 * From the middle of the square to a badge, which lies on the side that faces the target.
 * @type {(heading: Point, width: number, size: number) => Point}
 */
function badgeOffset(heading, width, size) {
  const height = BADGE * size;
  const aside = Math.max(0, HALF - width / 2 - (heading.x ? 7 : 1));
  const [top, bottom] = [-HALF + height / 2 + 6, HALF - STRIP * size - height / 2];
  // A straight arrow keeps to its own right, so that two units can strike each other in plain sight.
  if (!heading.x) return { x: -heading.y * aside, y: heading.y < 0 ? top : bottom };
  if (!heading.y) return { x: heading.x * aside, y: heading.x > 0 ? bottom : Math.max(top, bottom - 26) };
  return { x: heading.x * aside, y: heading.y < 0 ? top : bottom };
}
