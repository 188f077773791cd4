// Hands each frame to the game that it belongs to, at a size that can be read.

import { ants } from "viewer/ants.js";
import { find } from "viewer/dom.js";
import { clearEffects } from "viewer/effects.js";
import { showEnding } from "viewer/ending.js";
import { hold, interrupt } from "viewer/motion.js";
import { orcs } from "viewer/orcs.js";
import { play } from "viewer/sound.js";

/** These events are heard, but there is nothing to act out. @type {Setup[]} */
const SETUPS = ["campaign_started", "horde_set", "battle_started", "seed_set", "dice_set"];

/** The least size of text, in pixels of the screen. */
const LEGIBLE = 11.5;
/** In the units of a game's box, the size beyond which numbers would no longer fit between its figures. */
const LARGEST = 42;

const stage = find("#stage", SVGElement);
const picture = find("#picture", HTMLElement);

/** The frame on the stage, unless a performance has disturbed it. @type {Frame | null} */
let resting = null;

/** @type {(frame: Frame) => Game<Frame>} */
const gameOf = ({ scene }) => (scene.game === "ants" ? ants : orcs);

new ResizeObserver(() => resting && paint(resting)).observe(picture);

/** Stops whatever is going on. */
export function halt() {
  interrupt();
  clearEffects();
}

/** Holds whatever is going on, to be released later. */
export const freeze = () => hold(stage);

/** Shows a frame, unless it is on the stage already. @param {Frame | undefined} frame */
export function rest(frame) {
  if (frame && frame !== resting) draw(frame);
}

/** @param {Frame} frame */
function draw(frame) {
  const game = gameOf(frame);
  if (document.body.dataset.game !== frame.scene.game) {
    document.body.dataset.game = frame.scene.game;
    const { x, y, width, height } = game.box;
    stage.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }
  document.title = find("h1", HTMLElement).textContent = frame.scene.title;
  game.caption(frame.scene);
  showEnding(game.ending(frame.scene));
  paint(frame);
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
    rest(previous);
    resting = null;
    delete stage.dataset.frame;
    await gameOf(frame).perform(frame);
  }
  draw(frame);
}

/** @param {Frame} frame */
function paint(frame) {
  const game = gameOf(frame);
  const zoom = Math.min(picture.clientWidth / game.box.width, picture.clientHeight / game.box.height);
  const smallest = Math.min(LEGIBLE / zoom, LARGEST);
  stage.style.setProperty("--smallest", `${smallest}px`);
  stage.classList.remove("spotlit");
  game.draw(frame, smallest);
}
