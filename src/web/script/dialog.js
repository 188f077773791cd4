// The menu and the list of games. While one is open, nothing under it can be pressed.

import { find } from "viewer/dom.js";

/** A press of the backdrop closes it, as Esc does. @param {string} selector */
export function dialog(selector) {
  const element = find(selector, HTMLDialogElement);
  element.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (target === element && (clientX < left || clientX > right || clientY < top || clientY > bottom)) element.close();
  });
  return element;
}
