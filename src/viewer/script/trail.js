// Where the units of a queue stand, along the trail of scenery.svg.

/**
 * `room` is the width left for a name.
 * @typedef {{ x: number, y: number, scale: number, room?: number, low?: boolean }} Place
 */
/** @typedef {{ fighting: Place[], waiting: Place[], sign: Point }} Trail */

/** @type {(count: number, first: Place, gap: number) => Place[]} */
const rank = (count, first, gap) => Array.from({ length: count }, (_, i) => ({ ...first, x: first.x + gap * i }));

/**
 * Every other name goes a line lower, so that each has twice the room.
 * @type {(place: Place, i: number) => Place}
 */
const staggered = (place, i) => ({ ...place, low: i % 2 === 1 });

/** @type {Trail} */
const LONG = {
  fighting: [
    { x: 106, y: 604, scale: 1.55, room: 196 },
    { x: 284, y: 596, scale: 1.2, room: 150 },
    { x: 424, y: 562, scale: 0.98, room: 146 },
    { x: 444, y: 392, scale: 0.76, room: 98 },
    { x: 346, y: 374, scale: 0.73, room: 98 },
    { x: 248, y: 366, scale: 0.7, room: 98 },
    { x: 150, y: 358, scale: 0.67, room: 98 },
    { x: 66, y: 300, scale: 0.56 },
    { x: 132, y: 256, scale: 0.52 },
    { x: 198, y: 254, scale: 0.5 },
    { x: 264, y: 252, scale: 0.48 },
    { x: 330, y: 248, scale: 0.46 },
  ],
  waiting: [
    ...rank(5, { x: 60, y: 380, scale: 0.68, room: 146 }, 78).map(staggered),
    { x: 450, y: 380, scale: 0.68, room: 90, low: true },
    ...rank(6, { x: 44, y: 256, scale: 0.5 }, 58),
  ],
  sign: { x: 430, y: 280 },
};

/** A small picture shows fewer units, and not smaller ones. @type {Trail} */
const SHORT = {
  fighting: [
    { x: 128, y: 584, scale: 1.7, room: 244 },
    { x: 374, y: 568, scale: 1.35, room: 244 },
    { x: 420, y: 356, scale: 1 },
    { x: 270, y: 340, scale: 0.95 },
    { x: 120, y: 322, scale: 0.9 },
  ],
  waiting: rank(5, { x: 52, y: 370, scale: 0.85 }, 99),
  sign: { x: 396, y: 215 },
};

/**
 * The long trail, if it has room for text of the smallest size that can be read.
 * @param {number} smallest
 */
export const trailFor = (smallest) => (smallest <= 21 ? LONG : SHORT);

/**
 * @param {Place} place
 * @param {number} direction 1 to the right of the middle, and -1 to its left
 * @param {number} smallest
 * @returns {Spot}
 */
export function spotAt({ x: distance, y, scale, room, low = false }, direction, smallest) {
  const x = distance * direction;
  const size = Math.max(17 * scale, 15, smallest);
  const name = room ? { room, low, size: Math.max(15 * scale, smallest) } : null;
  const width = Math.max(72 * scale, 2.5 * size);
  return { x, y, scale, tag: { x, y: y + 6 * scale + size / 2.5, size, width, name } };
}
