// The second tap of a double tap would press whatever has taken the place of the first one's button.

/** In milliseconds, and in pixels. */
const [SOON, NEAR] = [400, 24];
/** These are often pressed twice on purpose. A second Done would confirm a warning that has not been read. */
const REPEATABLE = 'nav *, #shop button, [data-key]:not([data-key="OK"]), #moves button:not([data-command="done"])';

/** @type {{ time: number, x: number, y: number, repeatable: string | null }} */
let last = { time: -Infinity, x: 0, y: 0, repeatable: null };

export function ignoreDoubleTaps() {
  addEventListener("click", (event) => {
    const { timeStamp: time, clientX: x, clientY: y, target, detail } = event;
    // A press by keyboard, or by the page itself, has no place.
    if (!detail || !(target instanceof Element)) return;
    const control = target.closest(REPEATABLE);
    // The buttons are made anew after each command, so only what they do can be compared.
    const repeatable = control && (control.getAttribute("data-command") ?? "no command");
    const isSecond = time - last.time < SOON && Math.hypot(x - last.x, y - last.y) < NEAR;
    if (isSecond && (repeatable === null || repeatable !== last.repeatable)) event.stopImmediatePropagation();
    else last = { time, x, y, repeatable };
  }, { capture: true });
}
