// Things that flash up and are gone: numbers, sparks, flying food, banners.

import { figure, find, svg } from "viewer/dom.js";
import { animate } from "viewer/motion.js";

const layer = find("#effects", SVGElement);
const stage = find("#stage", SVGElement);
/** The words that were last said at each point. @type {Map<string, SVGElement>} */
const spoken = new Map();

export function clearEffects() {
  layer.replaceChildren();
  spoken.clear();
}

/**
 * Shows something at a point for as long as its keyframes run.
 * @type {(content: SVGElement, at: Point, keyframes: Keyframe[], duration: number) => void}
 */
function flash(content, { x, y }, keyframes, duration) {
  const moving = svg("g", {}, content);
  const anchor = layer.appendChild(svg("g", { transform: `translate(${x} ${y})` }, moving));
  animate(moving, keyframes, duration, { fill: "forwards" }).onfinish = () => anchor.remove();
}

/** @type {(content: SVGElement, from: Point, height: number) => void} */
export function rise(content, from, height) {
  const popped = { transform: `translateY(${-height / 4}px) scale(1.1)`, offset: 0.25 };
  const gone = { transform: `translateY(${-height}px)`, opacity: 0 };
  flash(content, from, [{ transform: "scale(0.4)" }, popped, { opacity: 1, offset: 0.9 }, gone], 1100);
}

/**
 * Words that rise from a point. They take the place of any that are still there, which they would overprint.
 * @type {(text: string, style: "damage" | "gain" | "remark", at: Point, scale?: number) => void}
 */
export function say(text, style, at, scale = 1) {
  const words = svg("text", { class: style, style: `--scale: ${scale}` }, text);
  const point = `${at.x},${at.y}`;
  spoken.get(point)?.remove();
  spoken.set(point, words);
  rise(words, at, 40 * scale);
}

/**
 * One prop that swells and fades.
 * @type {(prop: string, at: Point, scale: number, duration?: number) => void}
 */
export function swell(prop, at, scale, duration = 320) {
  const keyframes = [{ transform: "scale(0.1)" }, { opacity: 1, offset: 0.7 }, { opacity: 0 }];
  flash(figure(prop, { transform: `scale(${scale})` }), at, keyframes, duration);
}

/**
 * Props that fly apart in a ring.
 * @type {(prop: string, at: Point, count: number, scale?: number, spread?: number) => void}
 */
export function burst(prop, at, count, scale = 1, spread = scale) {
  for (let i = 0; i < count; i++) {
    const [angle, reach] = [((i + 0.3) / count) * 2 * Math.PI, (i % 2 ? 55 : 80) * spread];
    const transform = `translate(${Math.cos(angle) * reach}px, ${Math.sin(angle) * reach}px)`;
    const keyframes = [{}, { opacity: 1, offset: 0.7 }, { transform, opacity: 0 }];
    flash(figure(prop, { transform: `scale(${scale})` }), at, keyframes, 650);
  }
}

/**
 * A prop that flies in an arc.
 * @type {(prop: string, from: Point, to: Point, duration: number) => void}
 */
export function toss(prop, from, to, duration) {
  const keyframes = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1].map((t) => {
    const [x, y] = [(to.x - from.x) * t, (to.y - from.y) * t - 320 * t * (1 - t)];
    return { transform: `translate(${x}px, ${y}px) rotate(${t}turn) scale(1.3)`, offset: t };
  });
  flash(figure(prop), from, keyframes, duration);
}

export function quake() {
  animate(stage, [0, -10, 9, -6, 4, 0].map((x) => ({ translate: `${x}px ${x / 2}px` })), 450);
}

/** @param {string} text */
export function announce(text) {
  const ribbon = svg("rect", { x: -3000, y: -58, width: 6000, height: 80 });
  const banner = svg("g", { class: "banner" }, ribbon, svg("text", {}, text));
  layer.querySelector(".banner")?.remove();
  const held = [0.2, 0.96].map((offset) => ({ opacity: 1, scale: 1, offset }));
  flash(banner, { x: 0, y: 160 }, [{ opacity: 0, scale: 1.4 }, ...held, { opacity: 0 }], 1300);
}
