// The numbers of the two who fight next, so that a room can work the fight out.

import { find, html } from "viewer/dom.js";

/** @param {AntsScene} scene */
export function showFronts({ colony, horde, fronts }) {
  showFront("ant", colony.at(0), fronts.ant);
  showFront("zombie", horde.at(0), fronts.zombie);
}

/** @type {(family: Family, fighter: Fighter | undefined, front: Front | null) => void} */
function showFront(family, fighter, front) {
  const card = find(`#fronts .${family}s`, HTMLElement);
  if (!fighter || !front) return card.replaceChildren();
  const attack = front.attack === null ? "no attack" : `attack ${front.attack}`;
  const reward = front.reward === null ? "" : `, reward\u00a0${front.reward}`;
  const numbers = html("p", {}, html("b", { class: family }, fighter.kind), " ", html("b", {}, attack), reward);
  card.replaceChildren(numbers, html("p", {}, front.ability));
}
