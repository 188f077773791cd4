// Ants Versus Zombies: two queues face to face in a meadow.

import { figure, find, numeral, svg } from "viewer/dom.js";
import { announce, burst, quake, say, swell, toss } from "viewer/effects.js";
import { showFronts } from "viewer/fronts.js";
import { pause } from "viewer/motion.js";
import { portrait } from "viewer/portrait.js";
import { Queue } from "viewer/queue.js";
import { showArmies, showFood, showProgress } from "viewer/scoreboard.js";
import { play } from "viewer/sound.js";

/** @import { Unit } from "viewer/unit.js" */

/** Just under the scoreboard's count of food, where its changes are written, and where other news is. */
const STORE = { x: 60, y: 0 };
const LEDGER = { x: 60, y: 84 };
const SKY = { x: 0, y: 200 };

/** The skips that would puzzle a watcher. The transcript tells of the rest. @type {Partial<Record<Skip, string>>} */
const REMARKS = {
  no_attack: "no attack",
  no_second_zombie: "no second zombie",
  cut_down: "killed first!",
  no_food: "no food to steal",
};

const MASCOTS = { ant: figure("ant-fire"), zombie: figure("zombie-standard") };

const colony = new Queue("ant");
const horde = new Queue("zombie");
const field = svg("g", {}, svg("use", { href: "#meadow" }), horde.figures, colony.figures, horde.tags, colony.tags);
const scene = find("#scene", SVGElement);
/** Where the last ant fell, which is where a blast comes from. @type {Point} */
let lastFallen = colony.home;

/** @type {Game<AntsFrame>} */
export const ants = {
  box: { x: -500, y: 0, width: 1000, height: 680 },

  caption: showFronts,

  draw({ scene: { round, rounds, phase, food, ...queues } }, smallest) {
    if (!field.isConnected) scene.replaceChildren(field);
    for (const queue of [colony, horde]) queue.fit(smallest);
    colony.draw(queues.colony, queues.ants);
    horde.draw(queues.horde, queues.zombies, phase === "recruit");
    showProgress(`Round ${round} of ${rounds}`);
    showFood(food);
    countArmies();
  },

  async perform({ events, scene }) {
    for (const event of events) {
      // A long order of recruits or a heap of dead takes little longer than a short one.
      const haste = Math.max(1, events.filter(({ type }) => type === event.type).length / 3);
      const duration = await act(event, scene);
      countArmies();
      if (duration) await pause(duration / haste);
    }
    if (scene.phase === "invasion" && events.some(({ type }) => type.endsWith("_died"))) await closeRanks();
  },

  ending({ phase, score, round, colony, horde }) {
    if (phase === "won") {
      const figures = colony.length ? colony.slice(0, 3).map((ant) => portrait("ant", ant)) : [figure("fallen")];
      const verdict = colony.length ? "The colony is saved!" : "Won, with no ant left";
      return { result: phase, verdict, epilogue: `Score: ${numeral(score ?? 0)}`, figures };
    }
    if (phase !== "lost") return null;
    const figures = horde.slice(0, 3).map((zombie) => portrait("zombie", zombie));
    return { result: phase, verdict: "The zombies win", epilogue: `The colony lost in round ${round}.`, figures };
  },
};

/**
 * Acts out one event, and says how long to linger on it.
 * @param {AntsFrame["events"][number]} event
 * @param {AntsScene} after the scene at the end of the frame
 * @returns {Promise<number>}
 */
async function act(event, after) {
  const [ant, zombie] = [colony.units[0], horde.units[0]];
  switch (event.type) {
    case "fight_began":
      play(event.type);
      return 100;

    case "ant_attacked": {
      const { boost, place } = event;
      ant.lunge(horde.units[place]);
      if (boost) say(boost.kind === "bane" ? `${boost.against}!` : `${boost.armies} mustered!`, "remark", ant.chest);
      await pause(220);
      return strike(event);
    }

    case "zombie_attacked":
      zombie.lunge(ant);
      await pause(220);
      play(event.type);
      wound(ant, event.damage, event.life);
      return 420;

    case "reflected":
    case "splashed":
      if (event.type === "reflected") toss("sparkle", ant.chest, zombie.chest, 260);
      else toss("droplet", zombie.overhead, horde.units[event.place].chest, 260);
      await pause(260);
      return strike(event);

    case "blasted":
      play(event.type);
      quake();
      swell("blast", lastFallen, 16, 800);
      burst("flame", lastFallen, 8, 1, 3);
      suffer(colony.units, event.colony, event.damage);
      suffer(horde.units, event.horde, event.damage);
      return 800;

    case "raised": {
      play(event.type);
      const letter = after.horde.find(({ kind }) => kind === event.zombie)?.letter;
      const risen = horde.join({ kind: event.zombie, letter });
      burst("sparkle", risen?.chest ?? horde.home, 10);
      say("raised!", "remark", SKY);
      return 750;
    }

    case "skipped": {
      const remark = REMARKS[event.reason];
      if (!remark) return 0;
      play(event.type);
      say(remark, "remark", SKY);
      return 450;
    }

    case "harvested":
      play(event.type);
      earn(event.amount, ant.overhead, event.food);
      return 400;

    case "stolen":
      play(event.type);
      showFood(event.food);
      toss("food", STORE, zombie.chest, 600);
      say(`−${event.amount} food`, "gain", LEDGER);
      return 650;

    case "ant_died":
      play(event.type);
      lastFallen = colony.lose(event.place)?.chest ?? colony.home;
      return 350;

    case "zombie_died":
      play(event.type);
      earn(event.reward, horde.lose(event.place)?.chest ?? horde.home, event.food);
      return 450;

    case "recruited":
      play(event.type);
      colony.join(after.colony[colony.length] ?? { kind: event.ant });
      showFood(event.food);
      return 320;

    case "horde_arrived":
      play(event.type);
      announce("The horde is here!");
      horde.closeRanks();
      return 1100;

    case "survived":
      await closeRanks();
      play(event.type);
      announce(`Round ${event.round} survived!`);
      // Drawn afresh, since a very long fight comes without its last deaths.
      colony.draw(after.colony, after.ants);
      horde.draw([], 0);
      for (const unit of colony.units) burst("heart", unit.chest, 5, unit.spot.scale * 0.8);
      return 1300;

    case "round_began":
      play(event.type);
      announce(`Round ${event.round}`);
      return 0;

    case "won":
    case "lost":
      play(event.type);
      return 0;

    default:
      return 0;
  }
}

/** @param {Hit & { type: "ant_attacked" | "reflected" | "splashed" }} hit */
function strike({ type, place, damage, absorbed, life }) {
  const zombie = horde.units[place];
  play(absorbed ? "absorbed" : type);
  if (absorbed) {
    zombie.breakArmor();
    say("armor breaks", "remark", zombie.chest);
  } else {
    wound(zombie, damage, life);
  }
  return 420;
}

/** @type {(units: Unit[], left: Blasted[], damage: number) => void} */
function suffer(units, left, damage) {
  units.forEach((unit, place) => {
    const { life, armor } = left[place];
    if (unit.armored && !armor) unit.breakArmor();
    if (life < unit.life) wound(unit, damage, life);
  });
}

/** @type {(unit: Unit, damage: number, life: number) => void} */
function wound(unit, damage, life) {
  unit.flinch(life);
  swell("spark", unit.chest, unit.spot.scale);
  say(`−${damage}`, "damage", unit.chest, unit.spot.scale / 1.3);
}

/** @type {(amount: number, from: Point, food: number) => void} */
function earn(amount, from, food) {
  toss("food", from, STORE, 650);
  say(`+${amount} food`, "gain", LEDGER);
  showFood(food);
}

async function closeRanks() {
  colony.closeRanks();
  horde.closeRanks();
  await pause(450);
}

function countArmies() {
  showArmies(
    { mascot: MASCOTS.ant, count: colony.length, name: "ant", plural: "ants" },
    { mascot: MASCOTS.zombie, count: horde.length, name: "zombie", plural: "zombies" },
  );
}
