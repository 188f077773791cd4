// Pointing at a unit on the grid, or at a sentence about one, singles its attacks out.

import { find } from "viewer/dom.js";
import { reveal } from "viewer/transcript.js";

/** @typedef {{ at: string, to?: string }} Subject squares, written as `row,column` */

const stage = find("#stage", SVGElement);
/** @type {<T extends HTMLElement | SVGElement>(selector: string) => T[]} */
const all = (selector) => Array.from(/** @type {NodeListOf<never>} */ (document.querySelectorAll(selector)));

export function connectSpotlight() {
  addEventListener("pointerover", ({ target }) => {
    if (!(target instanceof Element)) return;
    const at = target.closest("#stage [data-at]")?.getAttribute("data-at");
    const [subject, object] = squaresIn(target.closest("#transcript [aria-current] p"));
    singleOut(at ? { at } : subject ? { at: subject, to: object } : null);
    // The explanation stays narrowed on the way to it, where it may have to be scrolled.
    if (!target.closest("#transcript")) narrowExplanation(at);
  });
}

/**
 * The squares that a sentence names. Its subject comes first, and a target next.
 * @param {Element | null} sentence
 */
function squaresIn(sentence) {
  return [...(sentence?.textContent ?? "").matchAll(/\((\d)\/(\d)\)/g)].map(([, row, column]) => `${row},${column}`);
}

/** @type {(subject: Subject, attack: Partial<Subject>) => boolean} */
function concerns({ at, to }, attack) {
  return to ? attack.at === at && attack.to === to : attack.at === at || attack.to === at;
}

/** @param {Subject | null} subject */
function singleOut(subject) {
  const attacks = all("#stage .badge").map(({ dataset }) => dataset);
  const chosen = attacks.filter((attack) => subject && concerns(subject, attack));
  const involved = chosen.flatMap(({ at, to }) => [at, to]);
  stage.classList.toggle("spotlit", chosen.length > 0);

  for (const { classList, dataset } of all("#stage [data-at]")) {
    const isChosen = dataset.to ? chosen.some(({ at }) => at === dataset.at) : involved.includes(dataset.at);
    classList.toggle("singled", isChosen);
  }
  for (const sentence of all("#transcript [aria-current] p")) {
    const [from, target] = squaresIn(sentence);
    sentence.classList.toggle("singled", chosen.some(({ at, to }) => at === from && to === target));
  }
}

/**
 * A crowded turn has too many reasons for any screen, so this leaves those that name one square.
 * @param {string | null | undefined} square
 */
function narrowExplanation(square) {
  const points = /** @type {HTMLElement[]} */ (all("#transcript .why p"));
  if (!square && !points.some(({ hidden }) => hidden)) return;
  // A line that names no square is the rule behind the point above it.
  /** @type {string[]} */
  let named = [];
  for (const point of points) {
    const squares = squaresIn(point);
    if (squares.length) named = squares.slice(0, 2);
    point.hidden = square ? !named.includes(square) : false;
  }
  reveal();
}
