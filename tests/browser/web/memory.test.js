// What a reload and another tab do to the visitor's game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { FILE, says, visit, visitInBoth } from "./visitor.js";

const FIRST_LESSON = "tutorial 1; recruit carpenter; done; step";

for (const place of ["a file", "a server"]) {
  visitInBoth(`the game, the lesson, progress and history survive a reload, from ${place}`, async (visitor) => {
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

visitInBoth("what the first page stored opens whole", async (visitor) => {
  const stored = JSON.stringify(await readFile("tests/saves/page-game", "utf8"));
  const tab = await visitor.open(FILE, `localStorage["skirmish.game"] = ${stored}`);
  assert.match(await tab.label(), /lesson 3/);
  says(await tab.type("show colony"), "bullet");
  says(await tab.type("tutorial leave"), "invasion, 85 food");
  says(await tab.type("undo"), "Colony: fire.");
  says(await tab.reopen("An earlier game"), "Lesson 3");
});

visit("a tab that the first page left on a link's game keeps both games", {}, async (visitor) => {
  const own = await readFile("tests/saves/page-game", "utf8");
  const stored = { "skirmish.game": own, "skirmish.visit": own.slice(own.indexOf("\n")) };
  const tab = await visitor.open(FILE, `Object.assign(sessionStorage, ${JSON.stringify(stored)})`);
  assert.match(await tab.label(), /^round 1.* 85 food/);
  assert.equal((await tab.kept()).length, 2);
});

visit("what the page with several games stored opens whole", {}, async (visitor) => {
  const stored = await readFile("tests/saves/page-storage-v2.json", "utf8");
  const tab = await visitor.open(FILE, `Object.assign(localStorage, ${stored})`);
  assert.match(await tab.label(), /^lesson 1.* 93 food/);
  says(await tab.type("tutorial leave"), "After turn 2");
  says(await tab.reopen("85 food"), "Colony: fire.");
  says(await tab.reopen("week.lesson"), "Week one");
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
  await tab.type("recruit fire");
  for (let seed = 0; seed < 25; seed++) await tab.type(`new orcs grid OD seed ${seed}; run`);
  const kept = await tab.kept();
  assert(kept.length <= 22 && kept.at(-1).endsWith("85 food"), "only an unfinished game outlasts twenty others");
  await tab.type(Array.from({ length: 200 }, (_, seed) => `new orcs seed ${seed}; run`).join("; "));
  await tab.type("back 2");
  const grid = await tab.type("show");
  assert((await tab.page.evaluate(() => JSON.stringify(localStorage).length)) < 1_000_000);
  await tab.reload();
  assert.equal(await tab.type("show"), grid);
  says(await tab.type("undo 2; seed"), "198");
});

visitInBoth("two tabs keep their own games, and pool their progress", async (visitor) => {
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
  visit(`${fault} storage has a warning that stays in view, and play goes on`, {}, async (visitor) => {
    const tab = await visitor.open(FILE, `(function ${spy})()`);
    for (const command of ["recruit fire", "done", "run"]) await tab.type(command);
    assert(await tab.page.isVisible("#warning"));
    await tab.page.click("#close-warning");
    await tab.type("new orcs");
    await tab.reopen("over");
    assert(await tab.page.isHidden("#warning"));
    says((await tab.download("save game.json"))["game.json"], '"command":"run"');
    await tab.page.press("#line", "ArrowUp");
    assert.equal(await tab.page.inputValue("#line"), "save game.json");
  });
}

visit("a damaged store costs no more than its damaged part", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("recruit fire; recruit army");
  await tab.page.evaluate(() => (sessionStorage["skirmish.tab"] = sessionStorage["skirmish.tab"].slice(0, -9)));
  says(await tab.reload(), "Colony: fire.");
  await tab.page.evaluate(() => (sessionStorage["skirmish.tab"] = "rubbish"));
  says(await tab.reload(), "a new game has been started instead");
});

const WEEK = "lesson a: Week one\nnew ants pack week.toml hordes SZ\ngoal Win.\nexpect won\n";

visitInBoth("a teacher's lesson and its pack outlast a reload, and can be opened again", async (visitor) => {
  const tab = await visitor.open();
  const pack = await visitor.write("week.toml", 'game = "ants"\nants.fire.cost = 7');
  await tab.pick(await visitor.write("week.lesson", WEEK), pack);
  await tab.type("recruit fire");
  says(await tab.reload(), "Week one");
  for (const one of [tab, await visitor.open()]) assert.match(await one.label(), /^lesson 1.* 93 food/);
  await tab.type("tutorial leave");
  says(await tab.reopen("week.lesson"), "Week one");
});

visitInBoth("no tab's game replaces another's, and each can be opened again", async (visitor) => {
  const old = await visitor.open();
  await old.type("new orcs seed 7; step 2");
  const last = await visitor.open();
  await last.type("new ants; recruit fire");
  await old.type("tutorial 2");
  await old.type("tutorial leave");
  for (const { page } of [old, last]) await page.close();

  const [tab, other] = [await visitor.open(), await visitor.open()];
  await tab.type("recruit army");
  await other.type("recruit bullet");
  const places = (await tab.kept()).map((title) => title.split(": ")[1]);
  assert.deepEqual(places, ["round 1 of 5, 75 food", "round 1 of 5, 50 food", "turn 2"]);
  says(await tab.reopen("turn 2"), "is back as you left it");
  await tab.reload();
  assert.match(await tab.label(), /^turn 2/);
});

visit("a kept game is removed only when that is confirmed", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("recruit fire; new orcs; place orc 4/4; place orc 4/5");
  for (const [presses, left] of [[1, 2], [2, 1]]) {
    for (const button of ["#more", "#menu .my-games"]) await tab.page.press(button, "Enter");
    for (let press = 0; press < presses; press++) await tab.page.press(".remove", "Enter");
    await tab.page.keyboard.press("Escape");
    assert.equal((await tab.kept()).length, left);
  }
});

visit("a seed that was drawn in a lesson is the same after a reload", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("tutorial 21");
  for (const draw of ["new orcs grid O/./..D", "seed random"]) {
    await tab.type(draw);
    const position = await tab.type("show");
    await tab.reload();
    assert.equal(await tab.type("show"), position);
  }
});

visit("a game stays one game in the list after a dismiss and its undo", {}, async (visitor) => {
  const tab = await visitor.open(FILE);
  const stored = () => tab.page.evaluate(() => localStorage.length);
  await tab.type("recruit fire, bullet");
  const before = await stored();
  for (const command of ["dismiss fire", "dismiss bullet", "undo"]) await tab.type(command);
  assert.equal(await stored(), before);
  await tab.reload();
  says(await tab.type("show colony"), "bullet");
});
