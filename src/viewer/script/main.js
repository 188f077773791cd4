// Gives the player its frames: those in the page if it is a replay, or else the server's.

import { find } from "viewer/dom.js";
import { stream } from "viewer/stream.js";
import { player } from "viewer/view.js";

/** @type {Frame[] | null} */
const frames = JSON.parse(find("#frames", HTMLScriptElement).text);
if (frames) player.load(frames);
else stream(player);
