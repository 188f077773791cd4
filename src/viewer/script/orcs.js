// Orcs vs. Dwarves, or whatever sides a pack brings: a labelled grid, which keeps the marks of the last turn.

import { attackMark, footprints, grave, labels, spot } from "viewer/board.js";
import { figure, find, svg } from "viewer/dom.js";
import { swell } from "viewer/effects.js";
import { animate, pause } from "viewer/motion.js";
import { portrait } from "viewer/portrait.js";
import { showArmies, showFood, showKey, showProgress } from "viewer/scoreboard.js";
import { play } from "viewer/sound.js";
import { Unit } from "viewer/unit.js";

/** The size of the numbers on a grid that has room for them. */
const NUMBERS = 26;

const [ground, troops, arrows, tags, badges] = ["ground", "troops", "arrows", "tags", "badges"].map((id) => {
  return svg("g", { id });
});
const grid = svg("g", {}, svg("use", { href: "#battlefield" }), ...labels, ground, troops, arrows, tags, badges);
const scene = find("#scene", SVGElement);

/** The units by their squares, written as `row,column`. @type {Map<string, Unit>} */
let units = new Map();
let size = NUMBERS;

/** @type {Game<OrcsFrame>} */
export const orcs = {
  box: { x: -60, y: -60, width: 1080, height: 1080 },

  caption: ({ sides }) => showKey(sides),

  draw({ scene: { turn, units: standing, sides }, events }, smallest) {
    if (!grid.isConnected) scene.replaceChildren(grid);
    size = Math.max(NUMBERS, smallest);
    for (const layer of [troops, arrows, tags, badges]) layer.replaceChildren();
    units = new Map(standing.map((unit) => [String(unit.at), enlist(unit, sides)]));
    ground.replaceChildren(...only("moved", events).map(footprints), ...only("eliminated", events).map(grave));
    for (const attack of only("attacked", events)) mark(attack, sides);

    const [first, second] = sides.map((side) => {
      const count = standing.filter(({ kind }) => kind === side.name).length;
      return { ...side, count, mascot: likeness(side.name, sides) };
    });
    showArmies(first, second);
    showProgress(turn ? `Turn ${turn}` : "Ready");
    showFood(null);
  },

  async perform({ events, scene: { sides } }) {
    for (const layer of [ground, arrows, badges]) layer.replaceChildren();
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

  ending({ outcome, turn, dice, sides, units }) {
    if (!outcome) return null;
    const epilogue = turn ? `After ${turn} ${turn === 1 ? "turn" : "turns"}, with ${dice}.` : "No turn was needed.";
    const ending = { result: result(outcome, sides), epilogue };
    const victors = units.slice(0, 3).map(({ kind }) => likeness(kind, sides));
    if (ending.result.endsWith("won")) return { ...ending, verdict: `The ${outcome} win!`, figures: victors };
    if (outcome === "draw") return { ...ending, verdict: "A draw", figures: [figure("fallen")] };
    return { ...ending, verdict: "Ceasefire", figures: sides.map(({ name }) => likeness(name, sides)) };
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

/** @type {(standing: OrcsScene["units"][number], sides: Side[]) => Unit} */
function enlist(standing, sides) {
  const unit = new Unit(likeness(standing.kind, sides), standing, spot(standing.at, size));
  troops.appendChild(unit.element).dataset.at = String(standing.at);
  if (unit.tag) {
    unit.tag.element.classList.add(rank(standing.kind, sides));
    tags.appendChild(unit.tag.element).dataset.at = String(standing.at);
  }
  return unit;
}

/** @type {(attack: Attack, sides: Side[]) => SVGElement[]} */
function mark(attack, sides) {
  const { arrow, badge } = attackMark(attack, rank(attack.unit, sides), size);
  return [arrows.appendChild(arrow), badges.appendChild(badge)];
}

/** @param {{ from: Square, to: Square }[]} moves */
async function march(moves) {
  if (!moves.length) return;
  play("moved");
  for (const move of moves) {
    const unit = unitAt(move.from);
    units.delete(String(move.from));
    units.set(String(move.to), unit);
    unit.marchTo(spot(move.to, size));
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
    for (const part of mark(attack, sides)) animate(part, [{ opacity: 0 }, {}], 200);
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
