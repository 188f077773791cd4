// What outlives a reload. A tab has a game of its own; the one changed last is also kept for new tabs.
// History and progress are only ever added to, so tabs can share them.

import { note } from "web/log.js";

const HISTORY = 1000;
/** A longer line is not worth the room. */
const LINE = 2000;

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** What this tab would have found, had its writing not failed. @type {Map<string, string>} */
const unwritten = new Map();
let hasWarned = false;

/** @type {(place: Place, key: string) => string | null} */
function read(place, key) {
  try {
    return unwritten.get(place + key) ?? window[place].getItem(`skirmish.${key}`);
  } catch {
    return null;
  }
}

/** @type {(place: Place, key: string, text: string) => void} */
function write(place, key, text) {
  try {
    window[place].setItem(`skirmish.${key}`, text);
    unwritten.delete(place + key);
  } catch {
    unwritten.set(place + key, text);
    if (hasWarned) return;
    hasWarned = true;
    note("this browser's storage is blocked or full, so a reload may lose your game. Play on; Save still works.");
  }
}

/** The first line has the lesson's commands, and the rest the journal. @type {(game: Stored) => string} */
const pack = ({ lesson, journal }) => `${lesson.join("\t")}\n${journal}`;

/** @type {(text: string) => Stored} */
function unpack(text) {
  const end = text.indexOf("\n");
  return { lesson: text.slice(0, Math.max(0, end)).split("\t").filter(Boolean), journal: text.slice(end + 1) };
}

const ownGame = () => read("sessionStorage", "game") ?? read("localStorage", "game") ?? "";

/** While a link's game is on show, it is stored apart, and the visitor's own is left as it is. */
let visiting = Boolean(read("sessionStorage", "visit"));
let game = unpack(read("sessionStorage", "visit") || ownGame());

export const isVisiting = () => visiting;
export const history = () => (read("localStorage", "history") ?? "").split("\n").filter(Boolean);

/** What a worker starts from. From now on, other tabs have no say in this one's game. */
export function recall() {
  if (!visiting) write("sessionStorage", "game", pack(game));
  return { ...game, progress: read("localStorage", "progress") ?? "" };
}

/** @param {string} typed */
export function remember(typed) {
  const lines = history();
  for (const line of typed.split("\n")) {
    if (line.trim() && line.length < LINE && line !== lines.at(-1)) lines.push(line);
  }
  write("localStorage", "history", lines.slice(-HISTORY).join("\n"));
}

/** @param {StoreMessage} news */
export function store({ journal, progress, lesson }) {
  if (progress) write("localStorage", "progress", (read("localStorage", "progress") ?? "") + progress);
  if (!journal && String(lesson) === String(game.lesson)) return;
  game = { lesson, journal: (journal?.afresh ? "" : game.journal) + (journal?.text ?? "") };
  writeGame();
}

function writeGame() {
  write("sessionStorage", visiting ? "visit" : "game", pack(game));
  if (!visiting) write("localStorage", "game", pack(game));
}

/** Sets the visitor's game aside, if there is one. */
export function beginVisit() {
  if (visiting) return;
  recall();
  visiting = game.journal !== "" || game.lesson.length > 0;
}

/** @param {"own" | "linked"} choice the game to go on with */
export function endVisit(choice) {
  if (!visiting) return;
  visiting = false;
  write("sessionStorage", "visit", "");
  if (choice === "own") game = unpack(ownGame());
  else writeGame();
}
