// What a reload, another tab and a link do to the visitor's game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { FILE, says, visit } from "./visitor.js";

const FIRST_LESSON = "tutorial 1; recruit carpenter; done; step";

for (const place of ["a file", "a server"]) {
  visit(`the game, the lesson, progress and history survive a reload, from ${place}`, {}, async (visitor) => {
    const tab = await visitor.open(place === "a file" ? FILE : await visitor.serve());
    await tab.type("recruit fire; new orcs seed 7; step 5; back 2; undo; step 2");
    const grid = await tab.type("show");
    says(await tab.reload(), "is back as you left it");
    assert.equal(await tab.type("show"), grid);
    await tab.page.press("#line", "ArrowUp");
    await tab.page.press("#line", "ArrowUp");
    says(await tab.page.inputValue("#line"), "recruit fire; new orcs");

    await tab.type(`${FIRST_LESSON}; tutorial 3; recruit bullet`);
    const label = await tab.label();
    says(await tab.reload(), "Lesson 3");
    assert.equal(await tab.label(), label);
    assert.match(await tab.type("tutorial list"), /✓.*first/);
    says(await tab.type("tutorial leave; undo 2"), "Colony: fire.");
  });
}

visit("what an earlier page stored opens whole", {}, async (visitor) => {
  const stored = JSON.stringify(await readFile("tests/saves/page-game", "utf8"));
  const tab = await visitor.open(FILE, `localStorage["skirmish.game"] = ${stored}`);
  assert.match(await tab.label(), /lesson 3/);
  says(await tab.type("show colony"), "bullet");
  says(await tab.type("tutorial leave"), "invasion, 85 food");
  says(await tab.type("undo"), "Colony: fire.");
});

visit("a prediction that was made is not asked for again after a reload", {}, async (visitor) => {
  const tab = await visitor.open();
  for (const answer of ["answer 99", "9/9"]) {
    await tab.type("tutorial ceasefire");
    await tab.type(answer);
    const label = await tab.label();
    await tab.reload();
    assert.deepEqual([await tab.label(), await tab.lit("#choices")], [label, ["Try again", "Skip"]]);
  }
});

visit("old games make room, so storage never fills with play", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type(Array.from({ length: 200 }, (_, seed) => `new orcs seed ${seed}; run`).join("; "));
  await tab.type("back 2");
  const grid = await tab.type("show");
  assert((await tab.page.evaluate(() => localStorage["skirmish.game"].length)) < 500_000);
  await tab.reload();
  assert.equal(await tab.type("show"), grid);
  says(await tab.type("undo 2; seed"), "198");
});

visit("two tabs keep their own games, and pool their progress", {}, async (visitor) => {
  const [one, other] = [await visitor.open(), await visitor.open()];
  await one.type(`recruit fire; ${FIRST_LESSON}; tutorial leave`);
  await other.type("recruit army; tutorial 3; recruit carpenter, bullet; done; run; tutorial leave");
  await one.type("recruit thief");
  says(await other.reload(), "Colony: army.");
  says(await one.reload(), "Colony: fire, thief.");
  const third = await visitor.open();
  says(await third.type("show colony"), "thief");
  assert.equal((await third.type("tutorial list")).match(/✓ +\d/g).length, 2);
});

const BROKEN = {
  blocked() {
    for (const place of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, place, { get: () => document.querySelector("!") });
    }
  },
  full() {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  },
};

for (const [fault, spy] of Object.entries(BROKEN)) {
  visit(`${fault} storage warns once, and play goes on`, {}, async (visitor) => {
    const tab = await visitor.open(FILE, `(function ${spy})()`);
    for (const command of ["recruit fire", "done", "run"]) await tab.type(command);
    assert.equal((await tab.page.textContent("#log")).match(/storage is blocked or full/g).length, 1);
    says((await tab.download("save game.json"))["game.json"], '"command":"run"');
    await tab.page.press("#line", "ArrowUp");
    assert.equal(await tab.page.inputValue("#line"), "save game.json");
  });
}

visit("a damaged store costs no more than its damaged part", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("recruit fire; recruit army");
  await tab.page.evaluate(() => (sessionStorage["skirmish.game"] = sessionStorage["skirmish.game"].slice(0, -9)));
  says(await tab.reload(), "Colony: fire.");
  await tab.page.evaluate(() => (sessionStorage["skirmish.game"] = "rubbish"));
  says(await tab.reload(), "a new game is set up instead");
});

visit("a link carries a game, and leaves a way back to the visitor's own", { hasTouch: true }, async (visitor) => {
  const tab = await visitor.open();
  await tab.pick("docs/examples/spring-term.toml");
  await tab.type("recruit honeypot; done; step");
  const position = await tab.type("show");
  await tab.tap("Copy link", true);
  const link = await tab.page.textContent(".address");
  await tab.type("new orcs seed 7; step");

  const guest = await visitor.open(link);
  assert.equal(await guest.type("show"), position);
  await guest.type("step");
  says(await guest.reload(), "Spring term");
  assert.match(await (await visitor.open()).label(), /turn 1/, "a new tab has the visitor's own game");
  await guest.during(() => guest.page.click("#go-home"));
  assert.match(await guest.label(), /turn 1/);

  await tab.during(() => tab.page.goto(`${FILE}#new+ants+food+7`));
  await tab.page.click("#stay");
  const later = await visitor.open();
  assert.match(await later.label(), /7 food/);
  await later.type("undo");
  assert.match(await later.label(), /turn 1/);
});

visit("a link carries a puzzle, whose par and best outlast a reload", {}, async (visitor) => {
  const tab = await visitor.open(`${FILE}#puzzle+hard+17`);
  const [{ puzzle }, { solution }] = visitor.program("-e", "puzzle hard 17; solve").map((line) => JSON.parse(line));
  await tab.reload();
  await tab.page.waitForSelector(`#puzzle:has-text("Par: ${puzzle.par}")`);
  await tab.type(solution.commands.join("; "));
  assert.deepEqual(await tab.lit("#choices"), ["Next puzzle", "Try again", "Review"]);
  await tab.type("new orcs");
  await tab.reload();
  assert.match(await tab.type("puzzle list"), new RegExp(`17.*${puzzle.par}`));
});

visit("a link that does anything else is refused whole", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("recruit fire");
  const links = [
    "save+x.json",
    "new+ants;transcript+x.html",
    "new+ants%0Aworksheet+x.md",
    "new+ants%0Dsave+x.json",
    "new+orcs;EXPORT+x.txt",
    "new+orcs;expect+error+source+x",
    "new+orcs;odds+1000000000",
    "tutorial+1;recruit+carpenter;done;step",
    "new+ants;recruit+nobody",
    "%E0%A4%A<script>",
  ];
  for (const link of links) {
    says(await tab.during(() => tab.page.goto(`${FILE}#${link}`)), "error:");
    assert.match(await tab.label(), /^round 1\/5 · recruit · 85 food/, link);
    assert(await tab.page.isHidden("#visit"));
  }
  assert.deepEqual(tab.downloads, []);
});
