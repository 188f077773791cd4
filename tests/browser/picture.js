// Reads the picture as a watcher would, and compares it with the program's `show`.

import assert from "node:assert/strict";
import { eventually } from "./harness.js";

export const PHONE = { width: 360, height: 640 };
export const PROJECTOR = { width: 1024, height: 768 };

/** The assignment's worked example, up to its first fight. */
export const EXAMPLE = ["recruit carpenter, fire, army, pharaoh", "done"];

/** A won game with every kind of ant, every kind of zombie and every ability in it. */
export const MENAGERIE = [
  "new ants food 1000 hordes SVNARGIZ S",
  "recruit leafcutter, bullet, weaver, citronella, thief, pharaoh, 2 army, fire, carpenter, 5 sugar",
  "done",
];

export const FULL_BOARD = ["load full.txt", "seed 7"];

export const MELEE = "new orcs seed 1 grid OO.O/O.O/.O..D/...DD/..D.D/.....D";

const CLASSIC = { orcs: "orc", dwarves: "dwarf" };

/** Waits until the picture is at rest and shows this state. `sides` has the name for each plural on the grid. */
export async function shows(page, state, sides = CLASSIC) {
  await eventually(async () => {
    const { inSight, ...drawn } = await page.evaluate(read);
    // While recruiting the picture previews a horde that `show` does not yet count.
    if (state.phase === "recruit") Object.assign(drawn, { horde: [], armies: [drawn.armies[0], 0] });
    assert.deepEqual(drawn, expected(state, inSight, sides));
  });
}

/** Waits until the picture is at rest on the frame with this id. */
export const restsOn = (page, id) => page.waitForSelector(`#stage[data-frame="${id}"]`);

/** Waits until a part of the page is in view with this text, or with text that matches. */
export function says(page, selector, text) {
  return eventually(async () => {
    assert(await page.isVisible(selector), `${selector} is out of view`);
    (text instanceof RegExp ? assert.match : assert.equal)(await page.innerText(selector), text);
  });
}

/** Goes to each step of a replay in turn, and yields its id. */
export async function* everyStep(page) {
  const last = Number(await page.getAttribute("#scrubber", "max"));
  for (let id = 0; id <= last; id++) {
    await page.fill("#scrubber", String(id));
    await restsOn(page, id);
    yield id;
  }
}

function expected(state, inSight, sides) {
  const describe = ({ kind, life }) => `${kind} ${life}`;
  if (state.game === "orcs") {
    return {
      progress: state.turn ? `Turn ${state.turn}` : "Ready",
      armies: Object.values(sides).map((side) => state.units.filter(({ kind }) => kind === side).length),
      ending: ["first_won", "second_won"][Object.keys(sides).indexOf(state.outcome)] ?? state.outcome,
      units: state.units.map((unit) => `${describe(unit)} at ${unit.at}`),
    };
  }
  return {
    progress: `Round ${state.round} of ${state.rounds}`,
    armies: [state.colony.length, state.horde.length],
    ending: ["won", "lost"].includes(state.phase) ? state.phase : null,
    food: state.food,
    colony: state.colony.slice(0, inSight).map(describe),
    horde: state.horde.slice(0, inSight).map(describe),
  };
}

/** Runs in the page. A kind is told by its figure, and a square by the labels that it lines up with. */
function read() {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const number = (element) => Number(element.textContent.replaceAll(",", ""));
  const describe = (unit, tag) => {
    const drawing = unit.querySelector("use").getAttribute("href");
    const kind = drawing.endsWith(".plain") ? unit.querySelector("title").textContent : drawing.replace(/^#\w+-/, "");
    return `${kind} ${number(tag.querySelector(".life"))}`;
  };
  const square = (unit) => {
    const feet = unit.querySelector(".shadow").getBoundingClientRect();
    const gap = (label, axis) => Math.abs(label.getBoundingClientRect()[axis] - feet[axis]);
    const nearest = (axis) => all(".label").sort((a, b) => gap(a, axis) - gap(b, axis))[0];
    return [number(nearest("bottom")), number(nearest("left"))];
  };

  if (!one("#stage[data-frame]")) throw new Error("the picture is still moving");
  const common = {
    progress: one("#progress").textContent,
    armies: all(".army b").map(number),
    ending: one("#ending").hidden ? null : one("#ending").dataset.result,
  };
  if (one("#troops")) {
    const units = all("#troops .unit").map((unit, i) => `${describe(unit, all(".tag")[i])} at ${square(unit)}`);
    return { ...common, units };
  }
  const queue = (id) => all(`${id} .unit`).reverse().map((unit, i) => describe(unit, all(`${id}-tags .tag`)[i]));
  // A small picture shows fewer of each queue.
  const inSight = one("#stage").getScreenCTM().a > 11.5 / 21 ? 12 : 5;
  return { ...common, inSight, food: number(one("#store b")), colony: queue("#colony"), horde: queue("#horde") };
}
