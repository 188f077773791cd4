// The program's styled text as elements, and how to make a lot of it fit.

import { html } from "viewer/dom.js";

/** @type {(line: Line) => (HTMLElement | string)[]} */
export function spans(line) {
  return line.map(([style, text]) => {
    const unbroken = text.replaceAll(" → ", "\u00a0→\u00a0");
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

/**
 * Nobody can scroll a projector, so a long text gets smaller type, and then loses the rules that it quotes.
 * One that is too long even so is left whole. Says whether it fits.
 * @type {(text: HTMLElement, fits: () => boolean) => boolean}
 */
export function squeeze(text, fits) {
  for (const fit of ["roomy", "tight", "terse"]) {
    text.dataset.fit = fit;
    if (fits()) return true;
  }
  text.dataset.fit = "roomy";
  return false;
}
