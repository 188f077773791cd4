// The program's styled text as elements, and how to make a lot of it fit.

import { html } from "viewer/dom.js";

/** Backticks set a command off where there are no styles. @param {Line[number]} span */
const bare = ([style, text]) => (["command", "faint"].includes(style) ? text.replaceAll("`", "") : text);

/** @type {(line: Line) => (HTMLElement | string)[]} */
export const spans = (line) =>
  line.map((span) => (span[0] === "plain" ? span[1] : html("span", { class: span[0] }, bare(span))));

/** A sum is not broken across lines. @param {Line} line */
export const prose = (line) =>
  spans(line.map(([style, text]) => [style, text.replace(/ ([→−+=]) /g, "\u00a0$1\u00a0")]));

/** @param {Paragraph} given */
export function paragraph(given) {
  if (given.form === "row") {
    // A remark that has no room moves down whole.
    return html("p", { class: "row" }, ...spans(given.text), html("span", { class: "tail" }, ...spans(given.remark)));
  }
  const element = html("p", { class: given.form }, ...prose(given.text));
  element.style.setProperty("--indent", String(given.indent));
  return element;
}

/**
 * Nobody can scroll a projector, so a long text gets smaller type, and then loses the rules that it quotes.
 * One that is too long even so is left whole. Says whether it fits.
 * @type {(text: HTMLElement, fits: () => boolean, largest?: "grand" | "roomy") => boolean}
 */
export function squeeze(text, fits, largest = "roomy") {
  for (const fit of new Set([largest, "roomy", "tight", "terse"])) {
    text.dataset.fit = fit;
    if (fits()) return true;
  }
  text.dataset.fit = "roomy";
  return false;
}
