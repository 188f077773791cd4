// Things that flash up and are gone: numbers, sparks, flying food, banners.

import { figure, find, svg } from "viewer/dom.js";
import { animate } from "viewer/motion.js";

const layer = find("#effects", SVGElement);
const stage = find("#stage", SVGElement);
const banner = find("#banner", HTMLElement);

export function clearEffects() {
  layer.replaceChildren();
  for (const animation of banner.getAnimations()) animation.cancel();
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

/** @type {(text: string, style: "damage" | "gain" | "remark", at: Point, scale?: number) => void} */
export function say(text, style, at, scale = 1) {
  rise(svg("text", { class: style, transform: `scale(${scale})` }, text), at, 50 * scale);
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
  banner.textContent = text;
  const held = [0.15, 0.85].map((offset) => ({ opacity: 1, scale: 1, offset }));
  animate(banner, [{ opacity: 0, scale: 1.4 }, ...held, { opacity: 0 }], 1300, { easing: "linear" });
}
