// The replies, in the program's own columns and colours. Each exchange is a line and all that it brought.

import { find, html } from "viewer/dom.js";
import { spans } from "viewer/text.js";

/** The oldest replies go when there are more lines than this. */
const LINES = 3000;
/** In characters, the longest line that is worth keeping in view. */
const SHORT = 90;

const log = find("#log", HTMLElement);

/** What has come since the screen was last drawn, to be made into elements only if it will be kept. */
let waiting = /** @type {{ exchange: HTMLElement, lines: number, make: () => HTMLElement }[]} */ ([]);
let latest = html("div", { class: "untyped" });
/** If the latest exchange does not fit, the reader is taken to its start, unless this is set. */
let prefersEnd = false;
let isDue = false;

/** @param {(command: string) => void} enter */
export function connectLog(enter) {
  log.addEventListener("click", ({ target }) => {
    const command = target instanceof HTMLElement && target.dataset.command;
    if (command && getSelection()?.isCollapsed) enter(command);
  });
  new ResizeObserver(reveal).observe(log);
}

/** @returns {Call["size"]} */
export function size() {
  const { fontSize, fontFamily, lineHeight, paddingLeft } = getComputedStyle(log);
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = `${fontSize} ${fontFamily}`;
  const columns = (log.clientWidth - 2 * parseFloat(paddingLeft)) / ruler.measureText("0").width;
  return [Math.floor(columns), Math.floor(log.clientHeight / parseFloat(lineHeight))];
}

/** Begins an exchange. @param {Line} [line] what was typed, if anything */
export function begin(line) {
  [latest, prefersEnd] = [html("div", { class: line ? "" : "untyped" }), false];
  if (!line) return;
  const isShort = line.reduce((length, [, text]) => length + text.length, 0) <= SHORT;
  add(1, () => html("p", { class: isShort ? "entered short" : "entered" }, ...spans(line)));
}

export function preferEnd() {
  prefersEnd = true;
}

/** @param {Omit<TextMessage, "type">} reply */
export function print({ lines, commands }) {
  add(lines.length, () => {
    const reply = html("div", {}, ...lines.map((line) => html("p", { "data-part": line.part }, ...spans(line.spans))));
    for (const span of reply.querySelectorAll("span")) {
      if (Object.hasOwn(commands, span.textContent)) span.dataset.command = commands[span.textContent];
    }
    return reply;
  });
}

/** @param {string} text */
export function note(text) {
  print({ lines: [{ part: "notice", spans: [["food", "note:"], ["plain", ` ${text}`]] }], commands: {} });
}

export function clear() {
  waiting = [];
  log.replaceChildren();
  begin();
}

/** @type {(lines: number, make: () => HTMLElement) => void} */
function add(lines, make) {
  waiting.push({ exchange: latest, lines, make });
  if (!isDue) requestAnimationFrame(flush);
  isDue = true;
}

export function flush() {
  isDue = false;
  if (!waiting.length) return;
  let room = LINES;
  for (const { exchange, make } of waiting.slice(waiting.findLastIndex(({ lines }) => (room -= lines) < 0) + 1)) {
    exchange.append(make());
    if (!exchange.isConnected) log.append(exchange);
  }
  waiting = [];
  forgetOldest();
  // Of several commands, the last says where things stand.
  prefersEnd ||= latest.childElementCount > 3;
  reveal();
}

function forgetOldest() {
  let excess = log.getElementsByTagName("p").length - LINES;
  while (excess > 0 && log.firstElementChild) {
    const oldest = log.firstElementChild.firstElementChild ?? log.firstElementChild;
    excess -= oldest.matches("p") ? 1 : oldest.childElementCount;
    oldest.remove();
  }
}

function reveal() {
  log.scrollTop = prefersEnd ? log.scrollHeight : latest.offsetTop - 4;
  // How a round has ended matters more than the tables that follow it.
  const ending = [...latest.querySelectorAll("[data-part=outcome]")].at(-1);
  if (prefersEnd && ending instanceof HTMLElement && !latest.querySelector("[data-part=verdict]")) {
    const header = latest.querySelector(".entered.short")?.clientHeight ?? 0;
    log.scrollTop = Math.min(log.scrollTop, ending.offsetTop - header - 4);
  }
}
