// The line that is being typed: history, and the interpreter's colours, hints and completions.

import { find, html } from "viewer/dom.js";
import { spans } from "viewer/text.js";
import { history } from "web/storage.js";

/** @import { Backend } from "web/backend.js" */

const OFFERS = 40;

const field = find("#line", HTMLTextAreaElement);
/** The field's own text is unseen, and lies over this. */
const mirror = find("#mirror", HTMLElement);
const offers = find("#offers", HTMLElement);

/** @type {Backend} */
let backend;
/** @type {(typed: string) => void} */
let enter;
/** For the line as it stands. @type {Help | null} */
let help = null;
/** Earlier lines and then the unfinished one, while the arrow keys walk through them. */
let walk = /** @type {{ lines: string[], at: number } | null} */ (null);
/** The line as the keypad left it. */
let keyed = "";

const sides = () => [field.value.slice(0, field.selectionStart), field.value.slice(field.selectionStart)];

/** @type {(helper: Backend, run: typeof enter) => void} */
export function connectEditor(helper, run) {
  [backend, enter] = [helper, run];

  /** Each tells whether it has used the key. @type {Record<string, () => boolean | void>} */
  const keys = {
    Enter: submit,
    Escape: () => field.value !== "" && set(""),
    ArrowUp: () => !sides()[0].includes("\n") && recall(-1),
    ArrowDown: () => !sides()[1].includes("\n") && recall(1),
    ArrowRight: () => Boolean(help?.ghost?.can_take && !sides()[1]) && set(field.value + help?.ghost?.text),
    // On an empty line Tab leaves the field, so that it is no trap.
    Tab: () => field.value !== "" && void complete(),
  };

  field.addEventListener("keydown", (event) => {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(keys, event.key) && keys[event.key]() !== false) event.preventDefault();
  });
  addEventListener("keydown", takeTyping, { capture: true });
  // A phone's keyboard may not say which key it was.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    submit();
  });
  field.addEventListener("input", () => {
    walk = null;
    void refresh();
  });
  // The field keeps the focus, and so a phone its keyboard.
  offers.addEventListener("mousedown", (event) => event.preventDefault());
  focus();
}

/** Unless that would cover half of the screen with a keyboard. */
export function focus() {
  if (matchMedia("(pointer: fine)").matches) field.focus();
}

/** @param {Line} label */
export function showLabel(label) {
  find("#label", HTMLElement).replaceChildren(...spans(label));
}

/**
 * Types for the keypad, after the command that wants the number or the horde.
 * @type {(stem: string, key: string) => void}
 */
export function typeKey(stem, key) {
  const keys = field.value.startsWith(`${stem} `) ? field.value.slice(stem.length + 1) : "";
  if (key !== "OK") set((keyed = `${stem} ${key === "Erase" ? keys.slice(0, -1) : keys + key}`));
  else if (keys) submit();
}

/** What the keypad typed was meant for the question of that moment. */
export function forgetKeys() {
  if (keyed && field.value === keyed) set("");
  keyed = "";
}

/** Typing is for the line, unless it is meant for the control that has the focus. @param {KeyboardEvent} event */
function takeTyping(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isAltGraph = event.getModifierState("AltGraph");
  if (!(target instanceof Element) || target === field || target.closest("nav, dialog")) return;
  if ((ctrlKey || metaKey || altKey) && !isAltGraph) return;
  if (target.closest("button") && [" ", "Enter"].includes(key)) return;
  if (key.length > 1 && !["Enter", "Backspace"].includes(key)) return;
  event.stopPropagation();
  field.focus();
}

function submit() {
  const typed = field.value;
  walk = null;
  set("");
  enter(typed);
}

/** @param {string} before the text before the cursor */
function set(before, after = "") {
  field.value = before + after;
  field.setSelectionRange(before.length, before.length);
  void refresh();
}

/** @param {number} by */
function recall(by) {
  const earlier = history();
  walk ??= { lines: [...earlier, field.value], at: earlier.length };
  walk.at = Math.min(Math.max(walk.at + by, 0), walk.lines.length - 1);
  set(walk.lines[walk.at]);
}

/** Goes as far as all the offers agree. */
async function complete() {
  const fresh = await refresh();
  if (!fresh?.offers.length) return;
  const [first, ...others] = fresh.offers.map(({ text }) => [...text]);
  const fork = first.findIndex((mark, i) => others.some((other) => other[i] !== mark));
  const [longer, [before, after]] = [fresh.stem + first.slice(0, fork < 0 ? undefined : fork).join(""), sides()];
  if (longer.length >= before.length) set(longer, after);
}

/** Gives nothing if the line has changed by the time that the help comes. */
async function refresh() {
  const [before, after] = sides();
  help = null;
  mirror.replaceChildren(field.value, "\n");
  offers.hidden ||= !field.value;
  if (!field.value) return null;

  const earlier = history().findLast((line) => line.startsWith(before) && line !== before);
  const fresh = await backend.call("assist", before, after, earlier?.slice(before.length));
  if (before + after !== field.value) return null;
  help = fresh;
  const text = fresh.colours.flatMap((line, i) => [i ? "\n" : "", ...spans(line)]);
  mirror.replaceChildren(...text, html("span", { class: "ghost" }, fresh.ghost?.text ?? ""), "\n");
  offers.replaceChildren(...fresh.offers.slice(0, OFFERS).map(({ text, label }) => {
    const button = html("button", { tabindex: -1 }, label);
    button.addEventListener("click", () => set(fresh.stem + text, after));
    return button;
  }));
  offers.hidden = !fresh.offers.length || walk !== null || document.activeElement !== field;
  return fresh;
}
