// The band that says how a game ended. It takes room of its own, so the last turn can still be read.

import { find, svg } from "viewer/dom.js";

const band = find("#ending", HTMLElement);

/** @param {Ending | null} ending */
export function showEnding(ending) {
  band.hidden = !ending;
  if (!ending) return;
  band.dataset.result = ending.result;
  find("#verdict", HTMLElement).textContent = ending.verdict;
  find("#epilogue", HTMLElement).textContent = ending.epilogue;
  const portraits = ending.figures.map((figure) => svg("svg", { viewBox: "0 0 120 120" }, figure));
  find("#victors", HTMLElement).replaceChildren(...portraits);
}

export const dismissEnding = () => showEnding(null);
