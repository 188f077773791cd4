// The reply to `odds`, as two charts.

import { html, numeral } from "viewer/dom.js";

/** The colours of the outcomes, in the order in which they come. */
const COLOURS = ["first", "second", "neither", "neither"];
const COLUMNS = 12;

/** @param {Odds} odds */
export function oddsChart({ battles, outcomes, survivors, lengths }) {
  const left = survivors.map(({ name, mean }) => `${mean.toFixed(2)} ${name}`).join(" and ");
  return html(
    "div",
    { id: "odds" },
    html("h3", {}, `Outcomes of ${numeral(battles)} ${battles === 1 ? "battle" : "battles"}`),
    ...outcomes.map((outcome, i) => outcomeBar(outcome, outcome.count / battles, COLOURS[i])),
    html("p", { class: "faint" }, `We are 95% sure of the range beside each chance. On average, ${left} survive.`),
    html("h3", {}, "Turns until the end"),
    histogram(lengths),
  );
}

/** @type {(share: number) => string} */
const percent = (share) => (100 * share).toFixed(2);

/** @type {(outcome: Odds["outcomes"][number], share: number, colour: string) => HTMLElement} */
function outcomeBar({ name, interval: [low, high] }, share, colour) {
  return html(
    "div",
    { class: `outcome ${colour}` },
    html("span", { class: "which" }, name),
    html("b", {}, `${percent(share)}%`),
    html("small", { class: "faint" }, `(${percent(low)} to ${percent(high)})`),
    html("div", { class: "gauge" }, html("div", { style: `width: ${100 * share}%` })),
  );
}

/** @param {number[]} lengths how many battles took 0, 1, 2… turns */
function histogram(lengths) {
  const shortest = lengths.findIndex((battles) => battles > 0);
  const span = Math.ceil((lengths.length - shortest) / COLUMNS);
  const bins = Array.from({ length: Math.ceil((lengths.length - shortest) / span) }, (_, i) => {
    const from = shortest + i * span;
    return { from, battles: lengths.slice(from, from + span).reduce((sum, battles) => sum + battles) };
  });
  const tallest = Math.max(...bins.map(({ battles }) => battles));
  // Long labels would run into each other.
  const labelEvery = Math.ceil(String(lengths.length).length / 2);

  const columns = bins.map(({ from, battles }, i) => {
    const turns = span > 1 ? `${from} to ${from + span - 1}` : from;
    const title = `${turns}: ${numeral(battles)}`;
    const column = html("div", { style: `height: ${(100 * battles) / tallest}%` });
    const label = html("small", {}, i % labelEvery ? "" : String(from));
    return html("div", { role: "img", title }, html("div", { class: "column" }, column), label);
  });
  return html("div", { class: "histogram" }, ...columns);
}
