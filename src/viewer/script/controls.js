// The buttons under the picture, and the keys that do the same.

import { find, numeral } from "viewer/dom.js";
import { dismissEnding } from "viewer/ending.js";
import { dismissReply } from "viewer/notices.js";
import { isAwake, toggleSound, wake } from "viewer/sound.js";

/** @import { Player } from "viewer/player.js" */

const scrubber = find("#scrubber", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const button = (/** @type {string} */ id) => find(`#${id}`, HTMLButtonElement);

/** Space presses a control that was reached with Tab, but not one that was merely clicked last. */
let tabbing = false;

/** @param {Player} player */
export function connectControls(player) {
  /** @param {number} by */
  function shiftSpeed(by) {
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
    player.setSpeed(Number(speed.value));
  }

  /** @type {[button: string | null, keys: string[], action: () => void][]} */
  const actions = [
    ["play", [" ", "k"], () => player.toggle()],
    ["previous", ["arrowleft"], () => player.seek(player.position - 1)],
    ["next", ["arrowright"], () => player.step()],
    ["first", ["home"], () => player.seek(player.first)],
    ["last", ["end"], () => player.seek(player.last)],
    ["skip", [], () => player.seek(player.last)],
    ["behind", [], () => player.seek(player.last)],
    [null, ["-"], () => shiftSpeed(-1)],
    [null, ["+", "="], () => shiftSpeed(1)],
    ["sound", ["m"], switchSound],
    ["fold", ["t"], toggleTranscript],
    ["dismiss", [], dismissEnding],
    ["close-reply", [], dismissReply],
    [null, ["escape"], () => [dismissEnding, dismissReply].forEach((dismiss) => dismiss())],
  ];

  for (const [id, , action] of actions) if (id) button(id).addEventListener("click", action);
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  speed.addEventListener("change", () => shiftSpeed(0));

  addEventListener("keydown", (event) => {
    const action = actions.find(([, keys]) => keys.includes(event.key.toLowerCase()))?.[2];
    if (!action || belongsToTheBrowser(event)) return;
    event.preventDefault();
    // Firefox would press the button all the same, as the key comes up.
    if (event.key === " " && event.target instanceof HTMLElement) event.target.blur();
    action();
  });
  addEventListener("pointerdown", () => (tabbing = false));
  addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"));
  // These hear a gesture last, so that the controls can tell whether it is the first.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound);

  player.addEventListener("change", () => show(player));
  // A reload may have restored the last choice.
  shiftSpeed(0);
}

export function toggleTranscript() {
  button("fold").ariaPressed = String(!document.body.classList.toggle("folded"));
}

/** @param {KeyboardEvent} event */
function belongsToTheBrowser({ key, target, ctrlKey, metaKey, altKey }) {
  const pressesAControl = key === " " && tabbing && (target instanceof HTMLButtonElement || target === speed);
  const closesADialog = key === "Escape" && document.querySelector("dialog[open]") !== null;
  return pressesAControl || closesADialog || target instanceof HTMLTextAreaElement || ctrlKey || metaKey || altKey;
}

/** The button shows no sound until there can be some, so its first press only switches it on. */
function switchSound() {
  if (isAwake()) button("sound").ariaPressed = String(toggleSound());
}

function allowSound() {
  // Some keys, such as Shift, do not count as a gesture, and the browser would complain.
  if (!navigator.userActivation.hasBeenActive) return;
  if (!isAwake()) button("sound").ariaPressed = "true";
  wake();
  find("#hint", HTMLElement).hidden = true;
}

/** @param {Player} player */
function show(player) {
  const { first, last, position, playing } = player;
  Object.assign(scrubber, { min: first, max: last, value: position });
  scrubber.ariaValueText = player.frame(position)?.title ?? "";
  find("#counter", HTMLElement).textContent = `${numeral(position + 1)} / ${numeral(last + 1)}`;

  button("play").ariaLabel = playing ? "Pause" : "Play";
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "previous"]) button(id).ariaDisabled = String(position <= first);
  for (const id of ["next", "last"]) button(id).ariaDisabled = String(position >= last);
}
