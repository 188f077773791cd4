// The program's styled text as elements, and how to make a lot of it fit.

import { html } from "viewer/dom.js";

/** @type {(line: Line) => (HTMLElement | string)[]} */
export const spans = (line) =>
  line.map(([style, text]) => (style === "plain" ? text : html("span", { class: style }, text)));

/** A sum is not broken across lines. @param {Line} line */
export const prose = (line) =>
  spans(line.map(([style, text]) => [style, text.replace(/ ([→−+=]) /g, "\u00a0$1\u00a0")]));

/** @param {Line} line */
export function sentence(line) {
  const element = html("p", {}, ...prose(line));
  element.classList.toggle("footnote", line.every(([style, text]) => style === "faint" || !text.trim()));
  // Leading spaces would indent only the first row of a sentence that wraps.
  element.style.setProperty("--indent", String(line.at(0)?.[1].search(/[^ ]|$/) ?? 0));
  return element;
}

/** @param {Paragraph} paragraph */
export function paragraph({ table, text }) {
  if (!table) return sentence(text);
  // A last column that has no room moves down whole.
  const [style, last] = text[text.length - 1];
  const cut = last.search(/(?<= {2})\S(?!.* {2})|$/);
  const head = spans([...text.slice(0, -1), [style, last.slice(0, cut)]]);
  return html("p", { class: "row" }, ...head, html("span", { class: `tail ${style}` }, last.slice(cut)));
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
