// The colony or the horde: its front winds along a trail, and a sign counts the rest.

import { numeral, svg } from "viewer/dom.js";
import { portrait } from "viewer/portrait.js";
import { spotAt, trailFor } from "viewer/trail.js";
import { Unit } from "viewer/unit.js";

export class Queue {
  /** The units in sight, front first. @type {Unit[]} */
  units = [];
  /** The length of the whole queue. */
  length = 0;
  figures = svg("g");
  #sign = svg("text", { class: "sign" });
  tags = svg("g");
  #smallest = 0;
  #waiting = false;
  #side;
  #direction;

  /** @param {"ant" | "zombie"} side */
  constructor(side) {
    this.#side = side;
    this.#direction = side === "ant" ? -1 : 1;
    this.figures.id = side === "ant" ? "colony" : "horde";
    this.tags.id = `${this.figures.id}-tags`;
    this.tags.classList.add(`${side}s`);
    /** The door of the anthill or the crypt, which stands for everyone out of sight. */
    this.home = { x: 436 * this.#direction, y: 220 };
  }

  /**
   * Sets the least size of text for the next drawing, and with it how many units are in sight.
   * @param {number} smallest
   */
  fit(smallest) {
    this.#smallest = smallest;
    const { x, y } = trailFor(smallest).sign;
    this.#sign.setAttribute("transform", `translate(${x * this.#direction} ${y})`);
  }

  /** @type {(front: Fighter[], length: number, waiting?: boolean) => void} */
  draw(front, length, waiting = false) {
    this.#waiting = waiting;
    this.units = [];
    this.length = length;
    this.figures.replaceChildren();
    this.tags.replaceChildren(this.#sign);
    for (const fighter of front.slice(0, this.#places.length)) this.#add(fighter);
    this.#countTheRest();
  }

  /**
   * Adds a unit at the back, and returns it if that is in sight.
   * @param {Kind} fighter
   */
  join(fighter) {
    const place = this.length++;
    if (place === this.units.length && place < this.#places.length) this.#add(fighter).appear();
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
    this.#waiting = false;
    this.units.forEach((unit, place) => unit.marchTo(this.#spot(place)));
  }

  get #places() {
    return trailFor(this.#smallest)[this.#waiting ? "waiting" : "fighting"];
  }

  /** @param {Kind} fighter */
  #add(fighter) {
    const unit = new Unit(portrait(this.#side, fighter), fighter, this.#spot(this.units.length));
    this.units.push(unit);
    // Nearer units are painted later.
    this.figures.prepend(unit.element);
    if (unit.tag) this.tags.append(unit.tag.element);
    return unit;
  }

  /** @param {number} place */
  #spot(place) {
    return spotAt(this.#places[place], this.#direction, this.#smallest);
  }

  #countTheRest() {
    const rest = this.length - this.units.length;
    this.#sign.textContent = rest > 0 ? `+${numeral(rest)}` : "";
  }
}
