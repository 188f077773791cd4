// Orcs vs. Dwarves: a labelled grid, which keeps the marks of the last turn.

import { figure, find, svg } from "viewer/dom.js";
import { say, swell } from "viewer/effects.js";
import { animate, pause } from "viewer/motion.js";
import { showArmies, showFood, showProgress } from "viewer/scoreboard.js";
import { play } from "viewer/sound.js";
import { Unit } from "viewer/unit.js";

const SIZE = 10;
const SQUARE = 100;
/** An arrow that points right, with a round tail that holds the damage. */
const ARROW = "M11-7h9v-9l21 16-21 16V7h-9a14 14 0 1 1 0-14z";

/** @type {Record<Outcome, Pick<Ending, "verdict" | "figures">>} */
const ENDINGS = {
  orcs: { verdict: "The orcs win!", figures: ["orc", "orc", "orc"] },
  dwarves: { verdict: "The dwarves win!", figures: ["dwarf", "dwarf", "dwarf"] },
  draw: { verdict: "A draw", figures: ["fallen"] },
  ceasefire: { verdict: "Ceasefire", figures: ["orc", "dwarf"] },
};

const labels = Array.from({ length: SIZE }, (_, i) => [
  svg("text", { class: "label", x: (i + 0.5) * SQUARE, y: -16 }, String(i)),
  svg("text", { class: "label", x: -28, y: (i + 0.62) * SQUARE }, String(i)),
]);
const [ground, troops, arrows] = [svg("g"), svg("g", { id: "troops" }), svg("g")];
const backdrop = svg("use", { href: "#battlefield" });
const grid = svg("g", { class: "grid" }, backdrop, ...labels.flat(), ground, troops, arrows);
const scene = find("#scene", SVGElement);

/** The units by their squares, written as `row,column`. @type {Map<string, Unit>} */
let units = new Map();

/** @type {Game<OrcsFrame>} */
export const orcs = {
  title: "Orcs vs. Dwarves",
  viewBox: "-70 -70 1100 1100",

  draw({ scene: { turn, units: standing }, events }) {
    if (!grid.isConnected) scene.replaceChildren(grid);
    units = new Map(standing.map((unit) => [String(unit.at), new Unit(unit.kind, unit, spot(unit.at))]));
    troops.replaceChildren(...[...units.values()].map((unit) => unit.element));
    ground.replaceChildren(...only("moved", events).map(footprints), ...only("eliminated", events).map(grave));
    arrows.replaceChildren(...only("attacked", events).map(arrow));

    const orcs = standing.filter(({ kind }) => kind === "orc").length;
    showArmies(["orc", orcs, "orc", "orcs"], ["dwarf", standing.length - orcs, "dwarf", "dwarves"]);
    showProgress(turn ? `Turn ${turn}` : "Ready");
    showFood(null);
  },

  async perform({ events }) {
    ground.replaceChildren();
    arrows.replaceChildren();
    for (const { turn } of only("turn_began", events)) {
      play("turn_began");
      showProgress(`Turn ${turn}`);
      await pause(120);
    }
    await march(only("moved", events));
    await fight(only("attacked", events));
    await bury(only("eliminated", events));
    for (const { outcome } of only("battle_ended", events)) play(outcome);
  },

  ending({ outcome, turn, seed }) {
    const epilogue = `After ${turn} ${turn === 1 ? "turn" : "turns"}, with seed ${seed}.`;
    return outcome && { result: outcome, epilogue, ...ENDINGS[outcome] };
  },
};

/** @param {{ from: Square, to: Square }[]} moves */
async function march(moves) {
  if (!moves.length) return;
  play("moved");
  for (const move of moves) {
    const unit = unitAt(move.from);
    units.delete(String(move.from));
    units.set(String(move.to), unit);
    unit.marchTo(spot(move.to));
    ground.append(footprints(move));
  }
  await pause(480);
}

/** @param {Attack[]} attacks */
async function fight(attacks) {
  // A few blows are shown one by one, and a great many as a flurry.
  const interval = Math.min(400, 1800 / attacks.length);
  for (const attack of attacks) {
    const target = unitAt(attack.to);
    unitAt(attack.from).lunge(target);
    await pause(interval / 2);
    play(attack.unit === "orc" ? "orc_attacked" : "dwarf_attacked");
    target.flinch(attack.life);
    swell("spark", target.chest, 0.8);
    say(`−${attack.damage}`, "damage", target.overhead, 0.8);
    animate(arrows.appendChild(arrow(attack)), [{ opacity: 0 }, {}], 200);
    await pause(interval / 2);
  }
  if (attacks.length) await pause(350);
}

/** @param {{ at: Square }[]} dead */
async function bury(dead) {
  if (!dead.length) return;
  play("eliminated");
  for (const { at } of dead) unitAt(at).die();
  await pause(550);
}

/**
 * @template {OrcsEvent["type"]} T
 * @param {T} type
 * @param {OrcsFrame["events"]} events
 */
function only(type, events) {
  return /** @type {Extract<OrcsEvent, { type: T }>[]} */ (events.filter((event) => event.type === type));
}

/** @param {Square} square */
function unitAt(square) {
  const unit = units.get(String(square));
  if (!unit) throw new Error(`nobody stands at ${square}`);
  return unit;
}

/** @type {(square: Square) => Point} */
const middle = ([row, column]) => ({ x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE });

/** @type {(square: Square) => Spot} */
const spot = ([row, column]) => ({ x: (column + 0.5) * SQUARE, y: (row + 0.82) * SQUARE, scale: 0.72 });

/** @param {{ from: Square, to: Square }} move */
function footprints({ from, to }) {
  const [start, end] = [middle(from), middle(to)];
  return svg("line", { class: "footprints", x1: start.x, y1: start.y, x2: end.x, y2: end.y });
}

/** @param {{ at: Square }} death */
function grave({ at }) {
  const { x, y } = middle(at);
  return figure("grave", { class: "figure fallen", transform: `translate(${x} ${y}) scale(1.2)` });
}

/** @param {Attack} attack */
function arrow({ unit, from, to, damage }) {
  const [start, end] = [middle(from), middle(to)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  // Each arrow keeps to its own right, so that two units can strike each other in plain sight.
  // An upright one also keeps clear of the life bar, which lies between the two.
  const [back, aside, below] = start.x === end.x ? [9, 22, 22] : [9, 14, 0];
  const x = (start.x + end.x) / 2 - back * Math.cos(angle) - aside * Math.sin(angle);
  const y = (start.y + end.y) / 2 - back * Math.sin(angle) + aside * Math.cos(angle) + below;
  const shaft = svg("path", { d: ARROW, transform: `rotate(${(angle * 180) / Math.PI})` });
  const number = svg("text", { y: 8 }, String(damage));
  return svg("g", { class: `arrow ${unit}`, transform: `translate(${x} ${y})` }, shaft, number);
}
