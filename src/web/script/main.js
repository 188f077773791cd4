// Joins the prompt, the buttons and the picture to the interpreter in its worker.

import { toggleTranscript } from "viewer/controls.js";
import { find } from "viewer/dom.js";
import { player } from "viewer/view.js";
import { Backend } from "web/backend.js";
import { connectButtons, showButtons } from "web/buttons.js";
import { ignoreDoubleTaps } from "web/double_tap.js";
import { connectEditor, focus, showLabel } from "web/editor.js";
import { connectFiles, download } from "web/files.js";
import { courseLink, offerLink, takeLink } from "web/link.js";
import * as log from "web/log.js";
import { connectMyGames } from "web/my_games.js";
import * as shelf from "web/shelf.js";
import * as storage from "web/storage.js";
import { connectWork, showBusy, showWork } from "web/work.js";

const backend = new Backend({ receive, size: log.size, busy, lost });
/** Whether this worker has ever been ready. If it fails before that, another would too. */
let isUp = false;

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "typed": return begin(message.line);
    case "text": return log.print(message);
    case "note": return log.note(message.text);
    case "clear": return log.clear();
    case "working": return showWork(message);
    case "store": return storage.store(message);
    case "opened": return storage.keepFiles(message.files);
    case "download": return download(message);
    case "picture": return draw(message.update);
    case "ready":
      isUp = true;
      showLabel(message.label);
      showButtons(message.buttons);
      showVisit();
  }
}

/** @param {Line} [typed] */
function begin(typed) {
  log.begin(typed);
  // The new reply must not stand beside an old position.
  player.seek(player.last);
}

/** @param {Update} update */
function draw(update) {
  // The picture shows the moves, so of their text the end matters most.
  if (update.news && update.frames.some(({ id }) => id > 0)) log.preferEnd();
  // The reply is at the prompt already.
  player.receive({ ...update, notices: update.notices && { ...update.notices, reply: null } });
}

/** @param {boolean} isBusy */
function busy(isBusy) {
  log.flush();
  showBusy(isBusy);
}

/** @param {string | null} cause */
function lost(cause) {
  log.note(cause ? `the program has failed (${cause}).` : "stopped. The program had to start again.");
  if (isUp) return void start();
  // A link may have been too much for it.
  if (home()) return goHome();
  log.note("reload the page to try again. It needs a browser from mid-2024 or later, with WebAssembly.");
}

async function start(link = "") {
  isUp = false;
  await backend.start({ ...storage.recall(link !== ""), link, asJson: location.search === "?json" });
  storage.endLink();
}

/** The visitor's own game, while a link's is on show. */
const home = () => shelf.game(storage.current().home);

function showVisit() {
  find("#visit", HTMLElement).hidden = !home();
}

function goHome() {
  resume({ ...(home() ?? storage.current()), home: "" });
}

/** @param {KeptGame} game */
function resume(game) {
  storage.switchTo(game);
  log.begin();
  void start();
}

/** @param {(File | KeptFile)[]} files */
function open(files) {
  begin();
  void backend.call("open", files);
}

/** @param {string} typed */
function enter(typed) {
  storage.remember(typed);
  void backend.call("enter", typed);
}

ignoreDoubleTaps();
log.connectLog(enter);
connectEditor(backend, enter);
connectButtons(enter);
connectWork(() => {
  backend.stop();
  focus();
});
connectFiles(open);
connectMyGames({ resume, open });
find("#share", HTMLElement).addEventListener("click", async () => {
  log.begin();
  const commands = await backend.call("link");
  if (commands) await offerLink(commands);
});
find("#visit", HTMLElement).addEventListener("click", focus);
find("#go-home", HTMLElement).addEventListener("click", goHome);
find("#stay", HTMLElement).addEventListener("click", () => {
  storage.adopt();
  showVisit();
});
find("#close-warning", HTMLElement).addEventListener("click", () => (find("#warning", HTMLElement).hidden = true));
addEventListener("hashchange", () => {
  const link = takeLink();
  if (!link) return;
  log.begin();
  void start(link);
});

// The replies say all that the picture's transcript and bands do, so a screen reader hears it once.
toggleTranscript();
find("#notices", HTMLElement).ariaLive = "off";
player.addEventListener("change", () => {
  find("#narrator", HTMLElement).ariaLive = player.following ? "off" : "polite";
});

player.setConnection("open");
void start(takeLink() || courseLink());
