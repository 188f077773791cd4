// What the prompt has said: the goal or question that stands, and its latest reply.

import { find, html } from "viewer/dom.js";
import { oddsChart } from "viewer/odds.js";
import { block, spans, squeeze } from "viewer/text.js";

/** @import { Player } from "viewer/player.js" */

const panel = find("#reply", HTMLElement);
const text = find("#reply-text", HTMLElement);

/** What each part of the page shows, as JSON. Drawing it again would lose the reader's place in it. */
const drawn = new Map();

/** @param {Player} player */
export function connectNotices(player) {
  player.addEventListener("change", () => {
    const { lesson = null, puzzle = null, question = null, reply = null } = player.notices ?? {};
    /**
     * Nothing is shown before the picture has got to where it was said, which would give the fight away.
     * @type {<T extends { after: number }>(said: T | null) => T | null}
     */
    const due = (said) => (said && said.after <= player.seen ? said : null);
    for (const [id, task] of Object.entries({ lesson, puzzle, question })) {
      update(id, due(task) && task && { ...task, verdict: due(task.verdict) }, (fresh) => showTask(id, fresh));
    }
    update("reply", due(reply), showReply);
  });
  addEventListener("resize", fit);
}

export function dismissReply() {
  panel.hidden = true;
}

/** @type {<T>(part: string, content: T, show: (content: T) => void) => void} */
function update(part, content, show) {
  const json = JSON.stringify(content);
  if (drawn.get(part) === json) return;
  drawn.set(part, json);
  show(content);
}

/** @type {(id: string, task: Task | null) => void} */
function showTask(id, task) {
  const band = find(`#${id}`, HTMLElement);
  band.hidden = !task;
  if (!task) return;
  const { heading, setting, text, choices, verdict } = task;
  band.dataset.verdict = verdict ? (verdict.good ? "good" : "bad") : "open";
  band.replaceChildren(html("h2", {}, heading));
  if (setting.length) band.append(html("div", { class: "setting" }, ...setting.map(block)));
  band.append(html("p", { class: "wanted" }, ...spans(text)));
  if (choices.length && !verdict) band.append(html("ul", {}, ...choices.map((choice) => html("li", {}, choice))));
  if (verdict) band.append(html("p", { class: "verdict" }, ...spans(verdict.text)));
}

/** @param {Reply | null} reply */
function showReply(reply) {
  panel.hidden = !reply;
  if (!reply) return;
  const body = reply.odds ? [oddsChart(reply.odds)] : [];
  text.replaceChildren(html("p", { class: "typed command" }, reply.command), ...reply.blocks.map(block), ...body);
  text.scrollTop = 0;
  fit();
}

function fit() {
  squeeze(text, () => text.scrollHeight <= text.clientHeight, "grand");
}
