// What the prompt has said: the goal or question that stands, and its latest reply.

import { find, hasChanged, html } from "viewer/dom.js";
import { oddsChart } from "viewer/odds.js";
import { paragraph, prose, squeeze } from "viewer/text.js";

/** @import { Player } from "viewer/player.js" */

const panel = find("#reply", HTMLElement);
const text = find("#reply-text", HTMLElement);

/** @param {Player} player */
export function connectNotices(player) {
  player.addEventListener("change", () => showNotices(player));
  addEventListener("resize", fit);
}

export function dismissReply() {
  panel.hidden = true;
}

/** @param {Player} player */
function showNotices({ notices, seen, drill, position, last }) {
  if (!notices) return;
  /**
   * Nothing is shown before the picture has got to where it was said, which would give the fight away.
   * @type {<T extends { after: number }>(notice: T | null) => T | null}
   */
  const due = (notice) => (notice && notice.after <= seen ? notice : null);
  const { lesson, puzzle, reply } = notices;
  // A question would mislead beside any position but its own.
  const question = (notices.question?.position ? drill : position === last) ? notices.question : null;

  for (const [id, standing] of Object.entries({ lesson, puzzle, question })) {
    const challenge = standing && due({ ...standing, verdict: due(standing.verdict) });
    if (hasChanged(id, challenge)) showChallenge(find(`#${id}`, HTMLElement), challenge);
  }
  if (hasChanged("drill", drill)) {
    document.body.classList.toggle("drilling", drill !== null);
    find("#setting", HTMLElement).replaceChildren(...(drill?.setting.map(paragraph) ?? []));
  }
  if (hasChanged("reply", due(reply))) showReply(due(reply));
}

/** @type {(band: HTMLElement, challenge: Challenge | null) => void} */
function showChallenge(band, challenge) {
  band.hidden = !challenge;
  if (!challenge) return;
  const { heading, text, choices, verdict } = challenge;
  band.dataset.verdict = verdict ? (verdict.good ? "good" : "bad") : "open";
  band.replaceChildren(html("h2", {}, heading), html("p", { class: "wanted" }, ...prose(text)));
  if (verdict) band.append(html("p", { class: "verdict" }, ...prose(verdict.text)));
  else if (choices.length) band.append(html("ul", {}, ...choices.map((choice) => html("li", {}, choice))));
}

/** @param {Reply | null} reply */
function showReply(reply) {
  panel.hidden = !reply;
  if (!reply) return;
  text.replaceChildren(html("p", { class: "typed command" }, reply.command), ...reply.paragraphs.map(paragraph));
  if (reply.odds) text.append(oddsChart(reply.odds));
  text.scrollTop = 0;
  fit();
}

function fit() {
  squeeze(text, () => text.scrollHeight <= text.clientHeight, "grand");
}
