// The strip of numbers above the picture, and the key below it.

import { find, numeral } from "viewer/dom.js";

/** @typedef {{ mascot: SVGElement, count: number, name: string, plural: string }} Army */

/** @type {(left: Army, right: Army) => void} */
export function showArmies(left, right) {
  showArmy("#left-army", left);
  showArmy("#right-army", right);
}

/** @param {string} text */
export function showProgress(text) {
  find("#progress", HTMLElement).textContent = text;
}

/** @param {number | null} food null in a game that has none */
export function showFood(food) {
  find("#store", HTMLElement).hidden = food === null;
  find("#store b", HTMLElement).textContent = numeral(food ?? 0);
}

/** @param {Side[]} sides */
export function showKey([first, second]) {
  find("#key .first span", HTMLElement).textContent = first.plural;
  find("#key .second span", HTMLElement).textContent = second.plural;
}

/** @type {(id: string, army: Army) => void} */
function showArmy(id, { mascot, count, name, plural }) {
  if (!mascot.isConnected) find(`${id} svg`, SVGElement).replaceChildren(mascot);
  find(`${id} b`, HTMLElement).textContent = numeral(count);
  find(`${id} span`, HTMLElement).textContent = count === 1 ? name : plural;
}
