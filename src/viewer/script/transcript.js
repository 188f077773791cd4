// The transcript, with the current step marked and explained.

import { find, html, numeral } from "viewer/dom.js";
import { isAwake } from "viewer/sound.js";
import { paragraph, squeeze } from "viewer/text.js";

/** @import { Player } from "viewer/player.js" */

/** Only this many steps on each side of the current one are in the document, however long the game. */
const REACH = 60;
/** In pixels, enough for the padding of a step. */
const MARGIN = 16;

const list = find("#transcript", HTMLElement);
const narrator = find("#narrator", HTMLElement);

/** The entries in the document. @type {Map<Frame, HTMLElement>} */
let entries = new Map();
/** @type {Frame | undefined} */
let marked;

/** @param {Player} player */
export function connectTranscript(player) {
  player.addEventListener("change", () => {
    fill(player);
    mark(player.frame(player.position));
  });
  list.addEventListener("click", ({ target }) => {
    const id = target instanceof Element && target.closest("li")?.dataset.id;
    // Dragging over text to copy it ends in a click too, and a live view's first click is only for sound.
    const meant = getSelection()?.isCollapsed && (isAwake() || !player.following);
    if (id && meant && Number(id) !== player.position) player.seek(Number(id));
  });
  new ResizeObserver(reveal).observe(list);
}

/** @param {Player} player */
function fill({ frames, first, position, notices }) {
  const start = Math.max(0, position - first - REACH);
  const end = Math.min(frames.length, position - first + REACH + 1);
  entries = new Map(frames.slice(start, end).map((frame) => [frame, entries.get(frame) ?? entry(frame)]));

  for (const [{ id }, item] of entries) {
    const command = notices?.reworded[id];
    const typed = command && item.querySelector(".typed");
    if (typed && typed.textContent !== command) typed.textContent = command;
  }

  const items = [...entries.values()];
  if (start > 0) items.unshift(more(start, "earlier", frames[start - 1]));
  if (end < frames.length) items.push(more(frames.length - end, "later", frames[end]));

  // Entries that stay are left in place, which spares their layout and the reader's scrolling.
  for (const child of [...list.children]) if (!items.some((item) => item === child)) child.remove();
  items.forEach((item, i) => item.isConnected || list.insertBefore(item, list.children.item(i)));
}

/** @param {Frame | undefined} frame */
function mark(frame) {
  if (frame === marked) return;
  marked = frame;
  const earlier = list.querySelector("[aria-current]");
  for (const attribute of ["aria-current", "data-fit"]) earlier?.removeAttribute(attribute);
  list.querySelector(".why")?.remove();
  const item = frame && entries.get(frame);
  if (!item) return;
  item.setAttribute("aria-current", "step");
  if (frame.why.length) item.append(html("div", { class: "why" }, ...frame.why.map(paragraph)));
  narrator.textContent = frame.story.map((line) => line.text.map(([, text]) => text).join("")).join(" ");
  reveal();
}

/**
 * Scrolls the current step to the middle. If it is too long for that, a fight's own sentences have the first
 * claim. On the grid the arrows tell the turn, so there its explanation has.
 */
export function reveal() {
  const item = marked && entries.get(marked);
  if (!item) return;
  const why = item.querySelector(".why");
  const isTurn = marked?.scene.game === "orcs" && why instanceof HTMLElement;
  const part = isTurn ? why : item;
  const fits = squeeze(part, () => part.offsetHeight + (isTurn ? MARGIN : 0) <= list.clientHeight);
  const spare = list.clientHeight - item.offsetHeight;
  if (spare >= 0) list.scrollTop = item.offsetTop - spare / 2;
  else list.scrollTop = fits ? item.offsetTop - spare : item.offsetTop;
}

/** @param {Frame} frame */
function entry({ id, command, story }) {
  const typed = command === null ? [] : [html("p", { class: "typed command" }, command)];
  return html("li", { "data-id": id }, ...typed, ...story.map(paragraph));
}

/** @type {(count: number, when: string, nearest: Frame) => HTMLElement} */
function more(count, when, { id }) {
  return html("li", { class: "more", "data-id": id }, `${numeral(count)} ${when} ${count === 1 ? "step" : "steps"}`);
}
