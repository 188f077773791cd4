// A unit's life and name. Tags lie over all the figures, and do not shrink with them, so that they can be read.

import { svg } from "viewer/dom.js";
import { animate } from "viewer/motion.js";

/** The width of a bold letter in a wide typeface, as a share of its size. */
const LETTER = 0.66;
/** A name that is too long is drawn narrower, down to this share of its width, before it is cut. */
const NARROWEST = 0.7;

export class Tag {
  #track = svg("rect", { class: "track" });
  #bar = svg("rect", { class: "bar" });
  #number = svg("text", { class: "life" });
  #name = svg("text", { class: "name" });
  element = svg("g", { class: "tag" }, this.#track, this.#bar, this.#number, this.#name);
  #fighter;
  #spot;

  /**
   * @param {Fighter} fighter
   * @param {TagSpot} spot
   */
  constructor(fighter, spot) {
    this.#fighter = { ...fighter };
    this.#spot = spot;
    this.element.dataset.kind = fighter.kind;
    this.#layOut();
  }

  /** @param {number} life */
  setLife(life) {
    this.#fighter.life = life;
    this.#layOut();
  }

  /** @type {(spot: TagSpot, duration: number) => void} */
  moveTo(spot, duration) {
    const { transform } = this.element.style;
    this.#spot = spot;
    this.#layOut();
    animate(this.element, [{ transform }, {}], duration, { easing: "ease-in-out" });
  }

  #layOut() {
    const { kind, life, max } = this.#fighter;
    const { x, y, size, width, name } = this.#spot;
    this.element.style.cssText = `transform: translate(${x}px, ${y}px); font-size: ${size}px; --width: ${width}px`;
    this.#bar.style.width = `${(width * life) / max}px`;
    this.#number.textContent = String(life);
    const letters = name ? name.room / (name.size * LETTER) : 0;
    const shown = name ? shortened(kind, Math.floor(letters / NARROWEST)) : "";
    this.#name.textContent = shown;
    this.#name.style.scale = shown ? `${Math.min(1, letters / [...shown].length)} 1` : "";
    this.#name.classList.toggle("low", name?.low ?? false);
    this.#name.style.fontSize = `${name?.size ?? size}px`;
  }
}

/** @type {(word: string, length: number) => string} */
function shortened(word, length) {
  const letters = [...word];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : word;
}
