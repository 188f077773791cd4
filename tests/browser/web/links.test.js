// What a link carries, and what it does to the visitor's own game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { FILE, PAGE, says, visit, visitInBoth } from "./visitor.js";

visitInBoth("a link carries a game, and leaves a way back to the visitor's own", async (visitor) => {
  const tab = await visitor.open();
  await tab.pick(resolve("docs/examples/spring-term.toml"));
  await tab.type("recruit honeypot; done; step");
  const position = await tab.type("show");
  const { address } = await tab.copyLink();
  await tab.type("new orcs seed 7; step");

  const guest = await visitor.open(address);
  assert.equal(await guest.type("show"), position);
  await guest.type("step");
  says(await guest.reload(), "Spring term");
  assert.match(await (await visitor.open()).label(), /turn 1/, "a new tab has the visitor's own game");
  await guest.during(() => guest.page.click("#go-home"));
  assert.match(await guest.label(), /turn 1/);

  await tab.follow("new+ants+food+7");
  await tab.page.click("#stay");
  const later = await visitor.open();
  assert.match(await later.label(), /7 food/);
  await later.reopen("turn 1");
  assert.match(await later.label(), /turn 1/);
});

visit("a link carries a puzzle, whose par and best outlast a reload", {}, async (visitor) => {
  const tab = await visitor.open(`${FILE}#puzzle+hard+17`);
  const [{ puzzle }, { solution }] = visitor.program("-e", "puzzle hard 17; solve").map((line) => JSON.parse(line));
  await tab.reload();
  await tab.page.waitForSelector(`#puzzle:has-text("Goal: ${puzzle.par}")`);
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
    says(await tab.follow(link), "error:");
    assert.match(await tab.label(), /^round 1\/5 · recruit · 85 food/, link);
    assert(await tab.page.isHidden("#visit"));
  }
  assert.deepEqual(tab.downloads, []);
});

visitInBoth("a link in a tab that was left untouched replaces no game", async (visitor) => {
  const [idle, other] = [await visitor.open(), await visitor.open()];
  await other.type("recruit fire");
  await other.page.close();
  await idle.follow("new+orcs;place+orc+5/5");
  says(await idle.during(() => idle.page.click("#go-home")), "Colony: fire.");
});

visit("what is played in a link's tab is kept", {}, async (visitor) => {
  await (await visitor.open()).type("recruit fire");
  const tab = await visitor.open(`${FILE}#tutorial+3`);
  says(await tab.type("tutorial leave"), "Colony: fire.");
  await tab.type("recruit army");
  assert(await tab.page.isHidden("#visit"));

  await tab.follow("new+orcs;step");
  await tab.pick("docs/examples/spring-term.toml");
  await tab.type("recruit honeypot");
  assert(await tab.page.isHidden("#visit"));
  await tab.type("tutorial 3; recruit bullet");
  await tab.follow("tutorial+4");
  says(await tab.reopen("Lesson 3"), "Colony: bullet.");
  says(await tab.type("tutorial leave"), "Colony: honeypot.");
  says(await tab.reopen("1 of 5, 50 food"), "Colony: fire, army.");
});

visit("Copy link says what it leaves out", {}, async (visitor) => {
  const tab = await visitor.open();
  const lesson = await visitor.write("a.lesson", "lesson a: A\nnew ants hordes SZ\ngoal Win.\nexpect won\n");
  const cases = [
    [() => tab.type("puzzle easy 1"), /^(?!.*leaves out)/s],
    [() => tab.type("recruit bullet"), /leaves out your moves/],
    [() => tab.type("quiz 2"), /leaves out the quiz/],
    [() => tab.pick(lesson), /leaves out the lesson/],
  ];
  for (const [setUp, expected] of cases) {
    await setUp();
    assert.match((await tab.copyLink()).said, expected);
  }
});

visit("a link may end in a full stop, its own or a sentence's", {}, async (visitor) => {
  const tab = await visitor.open();
  says(await tab.follow("tutorial+3."), "Lesson 3");
  for (const grid of ["O/.D.", "O/.D/.", "O/.........D.", "O/.D%2E"]) {
    await tab.follow(`new+orcs+grid+${grid}`);
    assert.match(await tab.label(), /^turn 0 · 1 orc · 1 dwarf/, grid);
    await tab.type("new ants");
  }
});

visit("a kit's page opens on its pack, and loses no game", {}, async (visitor) => {
  // The program takes the page that lies beside it.
  const program = join(visitor.folder, "skirmish");
  await copyFile(process.env.SKIRMISH, program);
  await copyFile(PAGE, `${program}.html`);
  execFileSync(program, ["kit", join(visitor.folder, "term"), "--pack", "docs/examples/spring-term.toml"]);
  const address = pathToFileURL(join(visitor.folder, "term/student/play.html")).href;

  const tab = await visitor.open(address);
  await tab.type("recruit honeypot; done; step");
  const position = await tab.type("show");
  await tab.reload();
  assert.equal(await tab.type("show"), position);

  const later = await visitor.open(address);
  says(await later.type("recruit honeypot"), "honeypot");
  await later.during(() => later.page.click("#go-home"));
  assert.equal(await later.type("show"), position);
});
