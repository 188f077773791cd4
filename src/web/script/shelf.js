// The games and the opened files that all tabs share. Each has a key of its own, so none replaces another.

import { shared } from "web/browser_storage.js";

/** Of the games that are over or have not begun, this many are kept. */
const SPARE_GAMES = 20;

/** @type {KeptGame} */
export const NO_GAME = {
  key: "", revision: "", title: "", changed: 0, played: 0, isSpare: false,
  home: "", wayBack: [], files: [], journal: "",
};

export const unique = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** A line of JSON, and then the journal. @type {(game: KeptGame) => string} */
export const pack = ({ journal, ...about }) => `${JSON.stringify({ version: 2, ...about })}\n${journal}`;

/** @type {(text: string, key?: string) => KeptGame} */
export function unpack(text, key) {
  const end = text.indexOf("\n");
  const [first, journal] = [text.slice(0, Math.max(0, end)), text.slice(end + 1)];
  // Version 1 has only the way back on its first line, with tabs between the commands.
  const about = parsed(first) ?? { title: "An earlier game", wayBack: first.split("\t").filter(Boolean) };
  return { ...NO_GAME, ...about, journal, ...(key && { key }) };
}

/** @type {(json: string) => any} */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function game(key) {
  const text = shared.read(key);
  return text ? unpack(text, key) : null;
}

/** The latest first. A look into a lesson does not make the game behind it any newer. */
export function games() {
  const time = (/** @type {KeptGame} */ { wayBack, changed, played }) => (wayBack.length ? changed : played);
  return shared.keys("game").flatMap((key) => game(key) ?? []).sort((one, other) => time(other) - time(one));
}

/** What a new tab starts from. A link's game gives way to the visitor's own. */
export function latestGame() {
  const all = games();
  return all.find(({ home }) => !home) ?? all.at(0) ?? NO_GAME;
}

/**
 * Stores a game, and gives its key and revision. It replaces only the revision that it went on from: if
 * another tab has changed that meanwhile, both are kept.
 * @param {KeptGame} next
 */
export function putGame(next) {
  const goesOn = next.revision !== "" && game(next.key)?.revision === next.revision;
  const key = goesOn ? next.key : (twinOf(next)?.key ?? `game.${unique()}`);
  const place = { key, revision: unique() };
  if (next.journal || next.wayBack.length) shared.write(key, pack({ ...next, ...place }));
  else shared.remove(key);
  if (!goesOn) for (const old of games().filter(({ isSpare }) => isSpare).slice(SPARE_GAMES)) shared.remove(old.key);
  return place;
}

/** One with the same content, which need not be listed twice. Version 1 is never written. @param {KeptGame} next */
function twinOf(next) {
  const content = (/** @type {KeptGame} */ { journal, wayBack, files }) => JSON.stringify([journal, wayBack, files]);
  const wanted = content(next);
  return games().find((other) => other.revision !== "" && content(other) === wanted);
}

/** @type {(key: string) => Opened | null} */
export function opened(key) {
  const kept = parsed(shared.read(key) ?? "");
  return Array.isArray(kept?.files) ? { ...kept, key } : null;
}

/** The latest first. */
export function allOpened() {
  return shared.keys("files.").flatMap((key) => opened(key) ?? []).sort((one, other) => other.changed - one.changed);
}

/** Stores files that were opened together, and gives their key. @param {KeptFile[]} files */
export function putFiles(files) {
  const key = allOpened().find((other) => String(other.files) === String(files))?.key ?? `files.${unique()}`;
  shared.write(key, JSON.stringify({ version: 2, changed: Date.now(), files }));
  return key;
}
