// Orcs vs. Dwarves: a labelled grid, which keeps the marks of the last turn.

import { figure, find, svg } from "viewer/dom.js";
import { say, swell } from "viewer/effects.js";
import { animate, pause } from "viewer/motion.js";
import { portrait } from "viewer/portrait.js";
import { showArmies, showFood, showProgress } from "viewer/scoreboard.js";
import { play } from "viewer/sound.js";
import { Unit } from "viewer/unit.js";

const SIZE = 10;
const SQUARE = 100;
/** An arrow that points right, with a round tail that holds the damage. */
const ARROW = "M11-7h9v-9l21 16-21 16V7h-9a14 14 0 1 1 0-14z";

/** @type {[Side, Side]} */
const CLASSIC = [{ name: "orc", plural: "orcs", letter: "O" }, { name: "dwarf", plural: "dwarves", letter: "D" }];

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

  draw({ scene: { turn, units: standing, sides = CLASSIC }, events }) {
    if (!grid.isConnected) scene.replaceChildren(grid);
    units = new Map(standing.map((unit) => [String(unit.at), warrior(unit, sides)]));
    troops.replaceChildren(...[...units.values()].map((unit) => unit.element));
    ground.replaceChildren(...only("moved", events).map(footprints), ...only("eliminated", events).map(grave));
    arrows.replaceChildren(...only("attacked", events).map((attack) => arrow(attack, rank(attack.unit, sides))));

    const [first, second] = sides.map((side) => {
      const count = standing.filter(({ kind }) => kind === side.name).length;
      return { ...side, count, mascot: likeness(side.name, sides) };
    });
    showArmies(first, second);
    showProgress(turn ? `Turn ${turn}` : "Ready");
    showFood(null);
  },

  async perform({ events, scene: { sides = CLASSIC } }) {
    ground.replaceChildren();
    arrows.replaceChildren();
    for (const { turn } of only("turn_began", events)) {
      play("turn_began");
      showProgress(`Turn ${turn}`);
      await pause(120);
    }
    await march(only("moved", events));
    await fight(only("attacked", events), sides);
    await bury(only("eliminated", events));
    for (const { outcome } of only("battle_ended", events)) play(result(outcome, sides));
  },

  ending({ outcome, turn, seed, sides = CLASSIC }) {
    if (!outcome) return null;
    const epilogue = `After ${turn} ${turn === 1 ? "turn" : "turns"}, with seed ${seed}.`;
    const ending = { result: result(outcome, sides), epilogue };
    const winner = sides.find(({ plural }) => plural === outcome);
    const likenesses = (/** @type {Side[]} */ ...shown) => shown.map(({ name }) => likeness(name, sides));
    if (winner) return { ...ending, verdict: `The ${outcome} win!`, figures: likenesses(winner, winner, winner) };
    if (outcome === "draw") return { ...ending, verdict: "A draw", figures: [figure("fallen")] };
    return { ...ending, verdict: "Ceasefire", figures: likenesses(...sides) };
  },
};

/**
 * Colours and sounds go by a side's place in the rules, since a pack may call it anything.
 * @type {(name: string, sides: Side[]) => "first" | "second"}
 */
const rank = (name, [first]) => (name === first.name ? "first" : "second");

/** @type {(outcome: string, sides: Side[]) => Result} */
function result(outcome, sides) {
  const winner = sides.find(({ plural }) => plural === outcome);
  if (winner) return `${rank(winner.name, sides)}_won`;
  return outcome === "draw" ? "draw" : "ceasefire";
}

/** @type {(name: string, sides: Side[]) => SVGElement} */
function likeness(name, sides) {
  const drawing = portrait("warrior", { kind: name, letter: sides.find((side) => side.name === name)?.letter });
  drawing.classList.add(rank(name, sides));
  return drawing;
}

/** @type {(unit: OrcsScene["units"][number], sides: Side[]) => Unit} */
const warrior = (unit, sides) => new Unit(likeness(unit.kind, sides), unit, spot(unit.at));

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

/** @type {(attacks: Attack[], sides: Side[]) => Promise<void>} */
async function fight(attacks, sides) {
  // A few blows are shown one by one, and a great many as a flurry.
  const interval = Math.min(400, 1800 / attacks.length);
  for (const attack of attacks) {
    const target = unitAt(attack.to);
    unitAt(attack.from).lunge(target);
    await pause(interval / 2);
    play(`${rank(attack.unit, sides)}_attacked`);
    target.flinch(attack.life);
    swell("spark", target.chest, 0.8);
    say(`−${attack.damage}`, "damage", target.overhead, 0.8);
    animate(arrows.appendChild(arrow(attack, rank(attack.unit, sides))), [{ opacity: 0 }, {}], 200);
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

/** @type {(attack: Attack, side: string) => SVGElement} */
function arrow({ from, to, damage }, side) {
  const [start, end] = [middle(from), middle(to)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  // Each arrow keeps to its own right, so that two units can strike each other in plain sight.
  // An upright one also keeps clear of the life bar, which lies between the two.
  const [back, aside, below] = start.x === end.x ? [9, 22, 22] : [9, 14, 0];
  const x = (start.x + end.x) / 2 - back * Math.cos(angle) - aside * Math.sin(angle);
  const y = (start.y + end.y) / 2 - back * Math.sin(angle) + aside * Math.cos(angle) + below;
  const shaft = svg("path", { d: ARROW, transform: `rotate(${(angle * 180) / Math.PI})` });
  const number = svg("text", { y: 8 }, String(damage));
  return svg("g", { class: `arrow ${side}`, transform: `translate(${x} ${y})` }, shaft, number);
}
