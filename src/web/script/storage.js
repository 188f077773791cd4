// What outlives a reload. A tab has a game of its own, and puts each change of it on the shelf.
// History and progress are only ever added to, so tabs can share them.

import { own, shared } from "web/browser_storage.js";
import * as shelf from "web/shelf.js";

const HISTORY = 1000;
/** A longer line is not worth the room. */
const LINE = 2000;

/** Its journal also has some earlier games, for `undo`. */
let tab = tabsGame();
/** The journal without them, once the game has moved. @type {string | null} */
let thisGameAlone = null;
let isFollowingLink = false;

function tabsGame() {
  const text = own.read("tab");
  if (text) return shelf.unpack(text);
  // Version 1 had these two in a tab, and only the latest game for all tabs.
  const earlier = ["game", "visit"].flatMap((key) => own.read(key) || []).map((text) => shelf.unpack(text));
  return earlier.map((game) => ({ ...game, ...shelf.putGame(game) })).at(-1) ?? shelf.NO_GAME;
}

export const current = () => tab;
export const history = () => (shared.read("history") ?? "").split("\n").filter(Boolean);

/** What a worker starts from. A tab with no game yet takes the latest. @param {boolean} hasLink */
export function recall(hasLink) {
  isFollowingLink = hasLink;
  if (!tab.journal && !tab.wayBack.length) {
    const latest = shelf.latestGame();
    switchTo({ ...latest, files: [...latest.files, ...tab.files] });
  }
  own.write("tab", shelf.pack(tab));
  const files = tab.files.flatMap((key) => shelf.opened(key) ?? []).map(({ files }) => files);
  return { journal: tab.journal, wayBack: tab.wayBack, files, progress: shared.read("progress") ?? "" };
}

export function endLink() {
  isFollowingLink = false;
}

/** The next worker starts from this game. @param {KeptGame} game */
export function switchTo(game) {
  [tab, thisGameAlone] = [game, null];
}

/** @param {string} typed */
export function remember(typed) {
  const lines = history();
  for (const line of typed.split("\n")) {
    if (line.trim() && line.length < LINE && line !== lines.at(-1)) lines.push(line);
  }
  shared.write("history", lines.slice(-HISTORY).join("\n"));
}

/** @type {(journal: string, addition: Addition) => string} */
const extended = (journal, { afresh, text }) => (afresh ? "" : journal) + text;

/** @param {News} news */
export function store({ tab: forTab, game, isOtherGame, progress, wayBack, title, isSpare }) {
  if (progress) shared.write("progress", (shared.read("progress") ?? "") + progress);
  if (!game && String(wayBack) === String(tab.wayBack)) return;
  const next = { ...tab, wayBack, title, isSpare, changed: Date.now() };
  if (game && forTab) {
    thisGameAlone = extended(thisGameAlone ?? "", game);
    Object.assign(next, { journal: extended(tab.journal, forTab), played: next.changed });
  }
  // A link takes the place of no game, and of no try at a lesson.
  if (isOtherGame || (isFollowingLink && (game || tab.wayBack.length > 1))) next.revision = "";
  if (isFollowingLink && game) next.home = tab.home || tab.key;
  else if (isOtherGame) next.home = "";
  save(next);
}

/** Makes a link's game the one that new tabs start from. */
export function adopt() {
  save({ ...tab, home: "" });
}

/** @param {KeptFile[]} files */
export function keepFiles(files) {
  const names = files.map(([name]) => name);
  const hasOthers = (/** @type {string} */ key) => shelf.opened(key)?.files.some(([name]) => !names.includes(name));
  tab = { ...tab, files: [...tab.files.filter(hasOthers), shelf.putFiles(files)] };
  own.write("tab", shelf.pack(tab));
}

/** @param {KeptGame} game */
function save(game) {
  tab = { ...game, ...shelf.putGame({ ...game, journal: thisGameAlone ?? game.journal }) };
  own.write("tab", shelf.pack(tab));
}
