// Whether the picture is live, and whether the prompt has gone on without it.

import { find, numeral } from "viewer/dom.js";

/** @import { Player } from "viewer/player.js" */

const WORDS = { replay: "Replay", live: "Live", paused: "Paused", lost: "Reconnecting", ended: "Ended" };

const status = find("#status", HTMLElement);
const behind = find("#behind", HTMLButtonElement);
const skip = find("#skip", HTMLButtonElement);

/** @param {Player} player */
export function connectStatus(player) {
  player.addEventListener("change", () => {
    const state = stateOf(player);
    behind.hidden = !(player.live && player.overtaken);
    const waiting = player.last - player.position;
    skip.hidden = !player.following || waiting === 0;
    skip.textContent = `Skip ${numeral(waiting)} more`;
    document.body.classList.toggle("following", player.following);
    // A screen reader would read out the same word again.
    if (status.dataset.state === state) return;
    status.dataset.state = state;
    status.textContent = WORDS[state];
  });
}

/** @type {(player: Player) => keyof typeof WORDS} */
function stateOf({ connection, playing }) {
  if (connection === "open") return playing ? "live" : "paused";
  return connection ?? "replay";
}
