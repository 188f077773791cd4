// The replies, in the program's own columns and colours. Each exchange is a line and all that it brought.

import { find, html } from "viewer/dom.js";
import { spans } from "viewer/text.js";

/** The oldest replies go when there are more lines than this. */
const LINES = 3000;
/** In characters, the longest line that is worth keeping in view. */
const SHORT = 90;
/** The parts of a reply that must be in view. */
const POINTS = ["outcome", "verdict", "question"];
/** In pixels, round a line that is scrolled to. */
const MARGIN = 4;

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
  /** @param {LogLine} line */
  function paragraph({ part, spans: line, isPictured }) {
    const pieces = spans(line);
    line.forEach(([, text], i) => {
      const piece = pieces[i];
      if (piece instanceof HTMLElement && Object.hasOwn(commands, text)) piece.dataset.command = commands[text];
    });
    return html("p", { "data-part": part, class: isPictured ? "pictured" : "" }, ...pieces);
  }
  add(lines.length, () => html("div", {}, ...lines.map(paragraph)));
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

/** Scrolls to the start or the end of the latest exchange, and then as far as it takes to see its point. */
function reveal() {
  const [room, header] = [log.clientHeight, (latest.querySelector(".entered.short")?.clientHeight ?? 0) + MARGIN];
  const [start, end] = [latest.offsetTop - MARGIN, log.scrollHeight - room];
  const points = [...latest.children].map(pointsOf).findLast((lines) => lines.length);
  if (!points) return void (log.scrollTop = prefersEnd ? end : start);

  const last = points[points.length - 1];
  const first = prefersEnd ? Math.min(end, points[0].offsetTop - header) : start;
  // A question ends in what it asks, but a verdict begins with it.
  const lastPart = points.find(({ dataset }) => dataset.part === last.dataset.part) ?? last;
  const furthest = last.dataset.part === "question" ? end : lastPart.offsetTop - header;
  log.scrollTop = Math.max(first, Math.min(last.offsetTop + last.offsetHeight + MARGIN - room, furthest));
}

/** The lines that a reply is for. @param {Element} reply */
function pointsOf(reply) {
  return [...reply.querySelectorAll("p")].filter(({ dataset }) => POINTS.includes(dataset.part ?? ""));
}
