// Hands each frame to the game that it belongs to, and shows the ending.

import { ants } from "viewer/ants.js";
import { find, svg } from "viewer/dom.js";
import { clearEffects } from "viewer/effects.js";
import { hold, interrupt } from "viewer/motion.js";
import { orcs } from "viewer/orcs.js";
import { play } from "viewer/sound.js";

/** These events are heard, but there is nothing to act out. @type {Setup[]} */
const SETUPS = ["campaign_started", "horde_set", "battle_started", "seed_set", "dice_set"];

const stage = find("#stage", SVGElement);
const card = find("#ending", HTMLElement);

/** The frame on the stage, unless a performance has disturbed it. @type {Frame | null} */
let resting = null;

/** @type {(frame: Frame) => Game<Frame>} */
const gameOf = ({ scene }) => (scene.game === "ants" ? ants : orcs);

/** Stops whatever is going on. */
export function halt() {
  interrupt();
  clearEffects();
}

/** Holds whatever is going on, to be released later. */
export const freeze = () => hold(find("#picture", HTMLElement));

/** @param {Frame} frame */
export function draw(frame) {
  const game = gameOf(frame);
  if (document.body.dataset.game !== frame.scene.game) {
    document.body.dataset.game = frame.scene.game;
    stage.setAttribute("viewBox", game.viewBox);
  }
  document.title = find("h1", HTMLElement).textContent = frame.scene.title ?? game.title;
  game.draw(frame);
  showEnding(game.ending(frame.scene));
  resting = frame;
  stage.dataset.frame = String(frame.id);
}

/**
 * Acts out a frame, starting from the one before it, if there is one.
 * @type {(frame: Frame, previous: Frame | undefined) => Promise<void>}
 */
export async function perform(frame, previous) {
  const setup = SETUPS.find((type) => type === frame.events.at(0)?.type);
  if (setup) play(setup);
  if (previous) {
    if (resting !== previous) draw(previous);
    resting = null;
    delete stage.dataset.frame;
    await gameOf(frame).perform(frame);
  }
  draw(frame);
}

export function dismissEnding() {
  card.hidden = true;
}

/** @param {Ending | null} ending */
function showEnding(ending) {
  card.hidden = !ending;
  if (!ending) return;
  card.dataset.result = ending.result;
  find("#verdict", HTMLElement).textContent = ending.verdict;
  find("#epilogue", HTMLElement).textContent = ending.epilogue;
  const portraits = ending.figures.map((figure) => svg("svg", { viewBox: "0 0 120 120" }, figure));
  find("#victors", HTMLElement).replaceChildren(...portraits);
}
