// One ant, zombie or warrior on the stage, and how it moves.

import { figure, svg } from "viewer/dom.js";
import { burst, rise } from "viewer/effects.js";
import { animate } from "viewer/motion.js";
import { Tag } from "viewer/tag.js";

/** The corner of a figure's box, seen from its feet. */
const BOX = { x: -60, y: -116 };
const MARCH = 450;

export class Unit {
  #shield = figure("shield", BOX);
  #body;
  life;

  /**
   * @param {SVGElement} drawing its portrait
   * @param {Kind & Partial<Fighter>} fighter without a `life`, it has no tag
   * @param {Spot} spot
   */
  constructor(drawing, { kind, life, max, armor = false }, spot) {
    this.#body = svg("g", {}, svg("g", { transform: `translate(${BOX.x} ${BOX.y})` }, drawing));
    if (armor) this.#body.append(this.#shield);
    const shadow = svg("ellipse", { class: "shadow", rx: 44, ry: 8 });
    this.element = svg("g", { class: "unit" }, svg("title", {}, kind), shadow, this.#body);
    this.life = life ?? 0;
    this.tag = life === undefined || max === undefined ? null : new Tag({ kind, life, max }, spot.tag);
    this.spot = spot;
    this.#standAt(spot);
  }

  get armored() {
    return this.#shield.parentNode !== null;
  }

  /** @returns {Point} */
  get chest() {
    return { x: this.spot.x, y: this.spot.y - 55 * this.spot.scale };
  }

  /** @returns {Point} */
  get overhead() {
    return { x: this.spot.x, y: this.spot.y - 120 * this.spot.scale };
  }

  /** @param {Spot} spot */
  #standAt(spot) {
    this.spot = spot;
    this.element.style.transform = `translate(${spot.x}px, ${spot.y}px) scale(${spot.scale})`;
  }

  /** @param {Spot} spot */
  marchTo(spot) {
    if (spot.x === this.spot.x && spot.y === this.spot.y) return;
    const { transform } = this.element.style;
    this.#standAt(spot);
    animate(this.element, [{ transform }, {}], MARCH, { easing: "ease-in-out" });
    this.tag?.moveTo(spot.tag, MARCH);
    animate(this.#body, [{}, { transform: "translateY(-10px) rotate(4deg)" }, {}], MARCH / 2, { iterations: 2 });
  }

  /** Springs out of the ground. */
  appear() {
    animate(this.#body, [{ transform: "scale(0.6, 0)" }, { transform: "scale(0.95, 1.2)" }, {}], 400);
  }

  /**
   * Draws back, leaps at the target, and returns. The blow lands after 220 ms.
   * @param {Unit} target
   */
  lunge({ spot }) {
    const x = (spot.x - this.spot.x) / this.spot.scale / 3;
    const y = (spot.y - this.spot.y) / this.spot.scale / 3;
    const lean = Math.sign(x);
    const back = { transform: `translate(${-x / 4}px, ${-y / 4}px) rotate(${-8 * lean}deg)`, offset: 0.25 };
    const blow = { transform: `translate(${x}px, ${y}px) rotate(${12 * lean}deg)`, offset: 0.45 };
    animate(this.#body, [{}, back, blow, {}], 490, { easing: "linear" });
  }

  /** @param {number} life what the blow left */
  flinch(life) {
    this.life = life;
    this.tag?.setLife(life);
    const shakes = [0, 9, -7, 4, 0].map((x) => ({ translate: `${x}px` }));
    animate(this.#body, shakes, 300);
  }

  breakArmor() {
    this.#shield.remove();
    burst("shard", this.chest, 8, this.spot.scale);
  }

  /** Keels over backwards and gives up its ghost. The next scene sweeps the element away. */
  die() {
    const fall = this.spot.x < 0 ? -80 : 80;
    animate(this.#body, [{}, { transform: `rotate(${fall}deg)` }], 350, { easing: "ease-in", fill: "forwards" });
    for (const part of [this.element, this.tag?.element]) {
      if (part) animate(part, [{}, { opacity: 1, offset: 0.6 }, { opacity: 0 }], 500, { fill: "forwards" });
    }
    burst("puff", this.spot, 6, this.spot.scale * 0.7);
    rise(figure("ghost", { transform: `scale(${this.spot.scale})` }), this.chest, 110 * this.spot.scale);
  }
}
