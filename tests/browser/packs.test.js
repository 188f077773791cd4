// Games under a rule pack: the page goes by the pack's own names and numbers.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { scenario } from "./harness.js";
import { coveredNumbers, cutOff } from "./measure.js";
import { PHONE, PROJECTOR, everyStep, restsOn, says, shows } from "./picture.js";

/** One ant is named as a part of a drawing is, and the other as long as a name can be. */
const ANTS = `
game = "ants"
title = "<b>Spring</b> term"

[ants.head]
cost = 10
life = 250
attack = 100
ability = "none"

[ants."überlange-honigameis"]
cost = 10
life = 1
attack = 1
ability = "blast 7"

[zombies.crawler]
letter = "Q"
life = 120
reward = 5
attack = 12
ability = "raise armored"
`;

/** The classic names have changed sides, and every number has three digits. */
const GIANTS = `
game = "orcs"
title = "Giants"

[orcs]
name = "dwarf"
plural = "dwarves"
letter = "D"
life = 250
damage = [100, 120]

[dwarves]
name = "troll"
plural = "trolls"
letter = "T"
life = 250
damage = [100, 120]
`;

scenario("new ants and zombies get lettered figures, and are played to the end", async (game) => {
  await writeFile(join(game.folder, "term.toml"), ANTS);
  const page = await game.watch({ viewport: PROJECTOR });
  await game.type("new ants pack term.toml hordes QAQ", "recruit überlange-honigameis, 2 head", "done");
  // The frame before previews the same horde, so `shows` alone may end before the horde has marched in.
  await restsOn(page, 2);
  await shows(page, await game.state());
  assert.equal(await page.title(), "<b>Spring</b> term");
  assert.equal(await page.textContent("h1"), "<b>Spring</b> term");
  assert.deepEqual(await page.locator("#colony .letter").allTextContents(), ["H", "H", "Ü"]);
  assert.deepEqual(await page.locator("#horde .letter").allTextContents(), ["Q", "Q"]);
  assert.deepEqual((await page.evaluate(coveredNumbers)).covered, []);
  await says(page, "#fronts .ants", /überlange-honigameis attack 1.*loses 7/s);

  await game.type("run");
  await shows(page, await game.state());
});

scenario("the elves are drawn, and can win", async (game) => {
  const page = await game.watch();
  await game.type("new elves", "step 3");
  await shows(page, await game.state(), { orcs: "orc", elves: "elf" });
  assert(await page.locator('#troops .second [href="#warrior-elf"]').count());
  await says(page, "#right-army", /elves/);
  await says(page, "#key .second", "elves");

  await game.type("new elves grid OE", "run");
  await says(page, '#ending[data-result="second_won"]', /The elves win/);
});

for (const [screen, viewport] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  scenario(`numbers of three digits in a melee are not covered, on a ${screen}`, async (game) => {
    await writeFile(join(game.folder, "giants.toml"), GIANTS);
    const rows = ["DTDTDTDTDT", "TDTDTDTDTD", "DDTTDDTTDD", "TTDDTTDDTT"];
    await game.type(`new orcs pack giants.toml seed 1 grid ${[...rows, ...rows].join("/")}`, "step 3");
    const page = await game.replay({ viewport });
    assert.equal(await page.locator('#troops .first [href="#warrior-dwarf"]').count(), 40);
    assert.deepEqual(await page.locator("#troops .second .letter").allTextContents(), Array(40).fill("T"));
    for await (const step of everyStep(page)) {
      assert.deepEqual((await page.evaluate(coveredNumbers)).covered, [], `step ${step}`);
      assert.deepEqual(await page.evaluate(cutOff), []);
    }
    await shows(page, await game.state(), { dwarves: "dwarf", trolls: "troll" });
  });
}
