// Draws the buttons that the interpreter offers. Each enters its command, as if it had been typed.

import { squareAt } from "viewer/board.js";
import { figure, find, hasChanged, html, svg } from "viewer/dom.js";
import { portrait } from "viewer/portrait.js";
import { dialog } from "web/dialog.js";
import { focus, forgetKeys, typeKey } from "web/editor.js";

/** As in the style sheets. */
const SMALL = matchMedia("(max-width: 600px), (max-height: 450px)");

const panel = find("#buttons", HTMLElement);
const menu = dialog("#menu");
const stage = find("#stage", SVGSVGElement);

/** The start of the command that a tap on a square enters. */
let brush = "";

/** @param {(command: string) => void} enter */
export function connectButtons(enter) {
  panel.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button || button.matches('[data-command][aria-disabled="true"]')) return;
    if (button.id === "more") return menu.showModal();
    menu.close();
    const { command, brush: chosen, key, stem = "" } = button.dataset;
    if (command) enter(command);
    if (key) typeKey(stem, key);
    if (chosen) takeBrush(chosen === brush ? "" : chosen);
    // Whoever pressed it by keyboard keeps their place.
    if (detail) focus();
  });
  SMALL.addEventListener("change", placePlayback);
  placePlayback();
  stage.addEventListener("click", ({ clientX, clientY }) => {
    const square = squareAt(new DOMPoint(clientX, clientY).matrixTransform(stage.getScreenCTM()?.inverse()));
    if (brush && square) enter(`${brush} ${square.join("/")}`);
  });
}

/** A small screen has no room for the picture's own controls, except in the menu. */
function placePlayback() {
  const playback = find("nav", HTMLElement);
  if (SMALL.matches) menu.append(playback);
  else panel.after(playback);
}

/** @param {Buttons} buttons */
export function showButtons({ moves, choices, shop, brushes, keypad, menu: groups }) {
  fill("moves", moves, plain);
  fill("choices", choices, plain);
  fill("shop", shop, shopButton);
  fill("brushes", brushes, ({ label, command }) => html("button", { "data-brush": command, title: command }, label));
  fill("menu-commands", groups, ([title, group]) => html("section", {}, html("h2", {}, title), ...group.map(plain)));
  fill("keypad", keypad ? [...keypad.keys, "Erase", "OK"] : [], (key) => {
    return html("button", { "data-key": key, "data-stem": keypad?.stem ?? "" }, key);
  });
  forgetKeys();
  const kept = brushes.find(({ command }) => command === brush || brushes.length === 1);
  takeBrush(kept?.command ?? "");
}

/** @type {<T>(id: string, items: T[], make: (item: T) => HTMLElement) => void} */
function fill(id, items, make) {
  if (!hasChanged(id, items)) return;
  const group = find(`#${id}`, HTMLElement);
  const focused = [...group.children].findIndex((child) => child === document.activeElement);
  const buttons = items.map(make);
  group.replaceChildren(...buttons);
  if (focused >= 0) (buttons[focused] ?? find("#moves button", HTMLElement)).focus();
}

/** Not `disabled`, which would take the keyboard's focus away. @param {Button} button */
function plain({ label, command, enabled }) {
  return html("button", { "data-command": command, "aria-disabled": String(!enabled), title: command }, label);
}

/** @param {ShopButton} ant */
function shopButton(ant) {
  const { label, cost, life, attack, ability } = ant;
  const facts = [`${cost} food`, `life ${life}`, `attack ${attack}`, ability].filter(Boolean).join(", ");
  const button = Object.assign(plain(ant), { title: `${ant.command}: ${facts}`, ariaLabel: `${label}: ${facts}` });
  button.replaceChildren(
    svg("svg", { viewBox: "0 0 120 120", class: "likeness" }, portrait("ant", { kind: label })),
    html("span", { class: "cost" }, svg("svg", { viewBox: "-22 -22 44 44" }, figure("food")), String(cost)),
    html("span", { class: "kind" }, label),
  );
  return button;
}

/** @param {string} command */
function takeBrush(command) {
  brush = command;
  stage.classList.toggle("editable", brush !== "");
  for (const button of panel.querySelectorAll("[data-brush]")) {
    button.ariaPressed = String(button.getAttribute("data-brush") === brush);
  }
}
