// The browser's storage, which may be blocked or full. What cannot be written lasts until the tab is closed.

import { find } from "viewer/dom.js";

const PREFIX = "skirmish.";

const warning = find("#warning", HTMLElement);
/** The warning goes up once for each spell of failure, so that it can be put away. */
let isFailing = false;

class Place {
  /** @type {Map<string, string>} */
  unwritten = new Map();
  #name;

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} key */
  read(key) {
    return this.unwritten.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key));
  }

  /** @type {(key: string, text: string) => void} */
  write(key, text) {
    this.unwritten.set(key, text);
    this.#attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      this.unwritten.delete(key);
    });
    warn();
  }

  /** @param {string} key */
  remove(key) {
    this.unwritten.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
    // There may be room now.
    for (const [other, text] of [...this.unwritten]) this.write(other, text);
    warn();
  }

  /** @param {string} start */
  keys(start) {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.unwritten.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /** @type {<T>(use: (storage: Storage) => T) => T | null} */
  #attempt(use) {
    try {
      return use(window[this.#name]);
    } catch {
      return null;
    }
  }
}

/** For all tabs. */
export const shared = new Place("localStorage");
/** For this tab. */
export const own = new Place("sessionStorage");

function warn() {
  const fails = shared.unwritten.size + own.unwritten.size > 0;
  if (fails !== isFailing) warning.hidden = !fails;
  isFailing = fails;
}
