// The colony or the horde: its front winds along a trail, and a sign counts the rest.

import { numeral, svg } from "viewer/dom.js";
import { portrait } from "viewer/portrait.js";
import { Unit } from "viewer/unit.js";

/** Distance from the middle, height and scale of each place, along the trail of scenery.svg. */
const SPOTS = [
  [106, 604, 1.55], [284, 596, 1.2], [424, 566, 0.98],
  [432, 392, 0.76], [340, 374, 0.73], [250, 366, 0.7], [162, 356, 0.67],
  [72, 300, 0.56], [136, 258, 0.52], [202, 254, 0.5], [268, 252, 0.48], [332, 248, 0.46],
];

/** A horde that has yet to arrive waits in two ranks before its crypt. */
const WAITING = SPOTS.map((_, i) => (i < 6 ? [80 + 75 * i, 380, 0.68] : [60 + 56 * (i - 6), 256, 0.5]));

export class Queue {
  /** The units in sight, front first. @type {Unit[]} */
  units = [];
  /** The length of the whole queue. */
  length = 0;
  element = svg("g");
  #sign = svg("text");
  #spots = SPOTS;
  #side;
  #direction;

  /** @param {"ant" | "zombie"} side */
  constructor(side) {
    this.#side = side;
    this.#direction = side === "ant" ? -1 : 1;
    this.element.id = side === "ant" ? "colony" : "horde";
    /** The door of the anthill or the crypt, which stands for everyone out of sight. */
    this.home = { x: 436 * this.#direction, y: 220 };
  }

  /** @type {(front: Fighter[], length: number, waiting?: boolean) => void} */
  draw(front, length, waiting = false) {
    this.#spots = waiting ? WAITING : SPOTS;
    this.units = front.map((fighter, place) => this.#unit(fighter, place));
    this.length = length;
    this.#sign = svg("text", { class: "sign", x: this.home.x * 0.97, y: 280 });
    // Nearer units are painted later.
    this.element.replaceChildren(this.#sign, ...this.units.map((unit) => unit.element).reverse());
    this.#countTheRest();
  }

  /**
   * Adds a unit at the back, and returns it if that is in sight.
   * @param {Kind} fighter
   */
  join(fighter) {
    const place = this.length++;
    if (place === this.units.length && place < SPOTS.length) {
      this.units.push(this.#unit(fighter, place));
      this.#sign.after(this.units[place].element);
      this.units[place].appear();
    }
    this.#countTheRest();
    return this.units.at(place);
  }

  /**
   * Takes a dead unit out, and returns it if it was in sight. Its gap stays until `closeRanks`.
   * @param {number} place
   */
  lose(place) {
    const unit = this.units.splice(place, 1).at(0);
    unit?.die();
    this.length--;
    this.#countTheRest();
    return unit;
  }

  closeRanks() {
    this.#spots = SPOTS;
    this.units.forEach((unit, place) => unit.marchTo(this.#spot(place)));
  }

  /** @type {(fighter: Kind, place: number) => Unit} */
  #unit(fighter, place) {
    return new Unit(portrait(this.#side, fighter), fighter, this.#spot(place));
  }

  /** @param {number} place */
  #spot(place) {
    const [distance, y, scale] = this.#spots[place];
    return { x: distance * this.#direction, y, scale };
  }

  #countTheRest() {
    const rest = this.length - this.units.length;
    this.#sign.textContent = rest > 0 ? `+${numeral(rest)}` : "";
  }
}
