// Joins the parts of the page to a source of frames: those in the page if it is a replay, or else the server.

import { connectControls } from "viewer/controls.js";
import { find } from "viewer/dom.js";
import { connectNotices } from "viewer/notices.js";
import { Player } from "viewer/player.js";
import { connectSpotlight } from "viewer/spotlight.js";
import { connectStatus } from "viewer/status.js";
import { stream } from "viewer/stream.js";
import { connectTranscript } from "viewer/transcript.js";

const player = new Player();
connectControls(player);
connectStatus(player);
connectNotices(player);
connectTranscript(player);
connectSpotlight();

/** @type {Frame[] | null} */
const frames = JSON.parse(find("#frames", HTMLScriptElement).text);
if (frames) player.load(frames);
else stream(player);
