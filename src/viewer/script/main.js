// Starts the page: as a replay if it holds frames, and otherwise as the live view.

import { connectControls } from "viewer/controls.js";
import { find } from "viewer/dom.js";
import { announce } from "viewer/effects.js";
import { Player } from "viewer/player.js";
import { connectTranscript } from "viewer/transcript.js";

const STATES = { replay: "Replay", live: "Live", paused: "Paused", ended: "View ended" };

const player = new Player();
connectControls(player);
connectTranscript(player);

/** @type {Frame[] | null} */
const frames = JSON.parse(find("#frames", HTMLScriptElement).text);
if (frames) replay(frames);
else follow();

/** @param {Frame[]} frames */
function replay(frames) {
  player.frames = frames;
  player.seek(player.first);
  find("#begin", HTMLElement).hidden = frames.length < 2;
  showState("replay");
}

function follow() {
  player.live = player.playing = true;
  player.addEventListener("change", () => showState(!player.live ? "ended" : player.playing ? "live" : "paused"));

  const server = new EventSource("events");
  server.addEventListener("message", ({ data }) => player.receive(JSON.parse(data)));
  // A server that has gone never comes back at the same address, so there is no use in trying again.
  for (const type of ["end", "error"]) {
    server.addEventListener(type, () => {
      server.close();
      player.close();
      announce("The live view has ended");
    });
  }
}

/** @param {keyof typeof STATES} state */
function showState(state) {
  const status = find("#status", HTMLElement);
  if (status.dataset.state === state) return;
  status.dataset.state = state;
  status.textContent = STATES[state];
}
