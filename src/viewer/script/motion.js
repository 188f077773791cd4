// The clock of all animation. Durations are milliseconds at normal speed.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let speed = 1;
let timer = 0;

/** @param {number} factor */
export function setSpeed(factor) {
  if (factor !== speed) document.documentElement.style.setProperty("--speed", String(factor));
  speed = factor;
}

/**
 * Waits. There is one timer, since one performance runs at a time.
 * @param {number} duration
 * @returns {Promise<void>}
 */
export const pause = (duration) => new Promise((resume) => (timer = window.setTimeout(resume, duration / speed)));

/** Abandons the performance under way: its `pause` never ends, so it needs no checks of its own. */
export const interrupt = () => clearTimeout(timer);

/**
 * Starts an animation. For a reader who asked for less motion, things only fade.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, keyframes, duration, options) {
  const allowed = reduced.matches ? keyframes.map(({ opacity = 1, offset }) => ({ opacity, offset })) : keyframes;
  return element.animate(allowed, { duration: duration / speed, easing: "ease-out", ...options });
}
