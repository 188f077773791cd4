// The clock of all animation. Durations are milliseconds at normal speed.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let speed = 1;
/** There is one wait, since one performance runs at a time. @type {{ resume: () => void, due: number } | null} */
let wait = null;
let timer = 0;
/** What `hold` has stopped, and when. @type {{ animations: Animation[], since: number } | null} */
let held = null;

/** @param {number} factor */
export function setSpeed(factor) {
  if (factor !== speed) document.documentElement.style.setProperty("--speed", String(factor));
  speed = factor;
}

/**
 * Waits.
 * @param {number} duration
 * @returns {Promise<void>}
 */
export const pause = (duration) => new Promise((resume) => startTimer(resume, duration / speed));

/** @type {(resume: () => void, delay: number) => void} */
function startTimer(resume, delay) {
  wait = { resume, due: performance.now() + delay };
  timer = window.setTimeout(resume, delay);
}

/** Abandons the performance under way: its `pause` never ends, so it needs no checks of its own. */
export function interrupt() {
  release();
  clearTimeout(timer);
  wait = null;
}

/**
 * Stops the clock, and everything that moves on the stage.
 * @param {Element} stage
 */
export function hold(stage) {
  if (held) return;
  clearTimeout(timer);
  const animations = stage.getAnimations({ subtree: true }).filter(({ playState }) => playState === "running");
  for (const animation of animations) animation.pause();
  held = { animations, since: performance.now() };
}

/** Goes on from where `hold` stopped. */
export function release() {
  if (!held) return;
  for (const animation of held.animations) animation.play();
  if (wait) startTimer(wait.resume, wait.due - held.since);
  held = null;
}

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
