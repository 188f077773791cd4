// The program's styled text as elements, and how to make a lot of it fit.

import { html } from "viewer/dom.js";

/** @type {(line: Line) => (HTMLElement | string)[]} */
export function spans(line) {
  return line.map(([style, text]) => {
    const unbroken = text.replace(/ ([→−+=]) /g, "\u00a0$1\u00a0");
    return style === "plain" ? unbroken : html("span", { class: style }, unbroken);
  });
}

/** @param {Line} line */
export function paragraph(line) {
  const sentence = html("p", {}, ...spans(line));
  sentence.classList.toggle("footnote", line.every(([style, text]) => style === "faint" || !text.trim()));
  // Leading spaces would indent only the first row of a sentence that wraps.
  sentence.style.setProperty("--indent", String(line.at(0)?.[1].search(/[^ ]|$/) ?? 0));
  return sentence;
}

/** @param {Block} block */
export function block({ table, text }) {
  if (!table) return paragraph(text);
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
