// The list of the games and the files that are kept.

import { find, html } from "viewer/dom.js";
import { shared } from "web/browser_storage.js";
import { dialog } from "web/dialog.js";
import { allOpened, games } from "web/shelf.js";
import { current } from "web/storage.js";

/** @typedef {{ resume: (game: KeptGame) => void, open: (files: KeptFile[]) => void }} Actions */

const DATES = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

const list = dialog("#my-games");

/** @param {Actions} actions */
export function connectMyGames(actions) {
  for (const button of document.querySelectorAll(".my-games")) {
    button.addEventListener("click", () => {
      const gameRows = games().map((game) => row(game, game.title, () => actions.resume(game)));
      const fileRows = allOpened().map((opened) => {
        return row(opened, opened.files.map(([name]) => name).join(", "), () => actions.open(opened.files));
      });
      find("#kept-games", HTMLElement).replaceChildren(...gameRows);
      find("#kept-files", HTMLElement).replaceChildren(...fileRows);
      list.showModal();
    });
  }
  find("#close-my-games", HTMLElement).addEventListener("click", () => list.close());
}

/** @type {(kept: KeptGame | Opened, title: string, open: () => void) => HTMLElement} */
function row(kept, title, open) {
  const isOnShow = kept.key === current().key && "revision" in kept && kept.revision === current().revision;
  const date = kept.changed ? DATES.format(kept.changed) : "";
  const opener = html("button", { class: "reopen" }, title, html("small", {}, isOnShow ? "On the screen now" : date));
  opener.addEventListener("click", () => {
    list.close();
    if (!isOnShow) open();
  });
  return html("li", {}, opener, isOnShow ? "" : remover(kept.key));
}

/** It asks once more, since this cannot be undone. @param {string} key */
function remover(key) {
  const button = html("button", { class: "remove" }, "Remove");
  button.addEventListener("click", () => {
    button.textContent = "Really remove?";
    button.addEventListener("click", () => {
      shared.remove(key);
      button.parentElement?.remove();
    });
  }, { once: true });
  return button;
}
