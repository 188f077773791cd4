// Joins the parts of the page to one player, which still lacks a source of frames.

import { connectControls } from "viewer/controls.js";
import { connectNotices } from "viewer/notices.js";
import { Player } from "viewer/player.js";
import { connectSpotlight } from "viewer/spotlight.js";
import { connectStatus } from "viewer/status.js";
import { connectTranscript } from "viewer/transcript.js";

export const player = new Player();
connectControls(player);
connectStatus(player);
connectNotices(player);
connectTranscript(player);
connectSpotlight();
