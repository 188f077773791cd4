// Whether the picture is live, and whether the prompt has gone on without it.

import { find } from "viewer/dom.js";

/** @import { Player } from "viewer/player.js" */

const WORDS = { replay: "Replay", live: "Live", paused: "Paused", lost: "Reconnecting", ended: "Ended" };

const status = find("#status", HTMLElement);
const behind = find("#behind", HTMLButtonElement);

/** @param {Player} player */
export function connectStatus(player) {
  player.addEventListener("change", () => {
    const state = stateOf(player);
    behind.hidden = !(player.live && player.overtaken);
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
