// `watch`: the page follows the prompt.

import assert from "node:assert/strict";
import { eventually, scenario } from "./harness.js";
import { EXAMPLE, MELEE, restsOn, shows } from "./picture.js";

scenario("the picture follows every kind of change", async (game) => {
  const page = await game.watch();
  const commands = [
    ...EXAMPLE, "step", "step", "undo", "redo", "run", "back 2", "save ants.json",
    MELEE, "step 2", "seed 5", "dice 6", "run", "back", "undo 2",
    "load ants.json", "run", "horde G9", "done", "run", "undo", "new ants", "undo",
  ];
  for (const command of commands) {
    await game.type(command);
    await shows(page, await game.state());
  }
});

scenario("a run is acted out step by step", async (game) => {
  await game.type(...EXAMPLE);
  const page = await game.watch();
  await page.$eval("#transcript", (list) => {
    window.marked = new Set();
    const note = () => window.marked.add(Number(list.querySelector("[aria-current]").dataset.id));
    new MutationObserver(note).observe(list, { subtree: true, attributeFilter: ["aria-current"] });
  });
  await game.type("run");
  await shows(page, await game.state());
  assert.deepEqual(await page.evaluate(() => [...window.marked]), [3, 4, 5, 6, 7]);
});

scenario("an undo cuts short the run that is being acted out", async (game) => {
  await game.type(...EXAMPLE);
  const page = await game.watch({ speed: "0.5" });
  await game.type("run");
  await page.waitForSelector("#stage:not([data-frame])");
  await game.type("undo");
  await shows(page, await game.state());
  assert.equal(await page.textContent("#counter"), "3 / 3");
});

scenario("a tab that is opened late, or reloaded, catches up", async (game) => {
  const first = await game.watch();
  await game.type(MELEE, "step 3");
  const late = await game.open(first.url());
  await shows(late, await game.state());

  await first.close();
  await game.type("step");
  await late.reload();
  await shows(late, await game.state());
});

scenario("looking back pauses the view, and End follows the prompt again", async (game) => {
  await game.type(...EXAMPLE, "step");
  const page = await game.watch();
  await page.keyboard.press("ArrowLeft");
  await game.type("run");
  await eventually(async () => assert.equal(await page.textContent("#counter"), "3 / 8"));
  await restsOn(page, 2);
  await page.keyboard.press("t");
  assert.equal(await page.innerText("#status"), "Paused");
  assert(await page.isVisible("#status"));

  await page.keyboard.press("End");
  await game.type("recruit thief");
  await shows(page, await game.state());
  assert.equal(await page.textContent("#status"), "Live");
});

scenario("a paused view stays put, and says that the prompt has moved on", async (game) => {
  await game.type(...EXAMPLE, "step 3");
  const page = await game.watch();
  await page.fill("#scrubber", "3");
  assert(await page.isHidden("#behind"));
  await game.type("back");
  await page.waitForSelector("#behind");
  assert.equal(await page.textContent("#counter"), "4 / 5");

  await page.click("#behind");
  await shows(page, await game.state());
  assert.equal(await page.textContent("#status"), "Live");
  assert(await page.isHidden("#behind"));
});

scenario("after `back` the commands are those of `transcript`, in an open tab and in a new one", async (game) => {
  const page = await game.watch();
  await game.type(MELEE, "step 5");
  await shows(page, await game.state());
  for (const command of ["back 2", "redo", "back 4"]) {
    const { text } = await game.type(command, "transcript");
    const typed = text.match(/(?<=^> ).*/gm);
    for (const tab of [page, await game.open(page.url())]) {
      await shows(tab, await game.state());
      assert.deepEqual(await tab.locator("#transcript .typed").allTextContents(), typed);
    }
  }
});

scenario("a click for sound does nothing else, wherever it lands", async (game) => {
  await game.type(...EXAMPLE, "step");
  for (const place of ['#transcript [data-id="2"]', "#sound"]) {
    const page = await game.watch();
    await page.click(place);
    assert.equal(await page.textContent("#status"), "Live");
    assert.equal(await page.textContent("#counter"), "4 / 4");
    assert.equal(await page.getAttribute("#sound", "aria-pressed"), "true");
  }
});

for (const command of ["watch off", "quit"]) {
  scenario(`after \`${command}\` the page says that the view has ended, and still replays`, async (game) => {
    await game.type(...EXAMPLE);
    const page = await game.watch();
    await game.type(command);
    await eventually(async () => assert.equal(await page.textContent("#status"), "Ended"));
    await page.keyboard.press("Home");
    await restsOn(page, 0);
  });
}

scenario("a horde of 10,000 is followed to its end in a document of bounded size", async (game) => {
  const page = await game.watch();
  const elements = () => page.evaluate(() => document.querySelectorAll("*").length);
  await game.type(`new ants food 1000000 hordes ${"Z9".repeat(1000)}`, "recruit 10000 carpenter", "done");
  await shows(page, await game.state());
  assert.equal(await page.textContent("#horde-tags .sign"), "+9,988");

  await game.type("run");
  await shows(page, await game.state());
  const replay = await game.replay();
  for (const view of [page, replay]) {
    await view.fill("#scrubber", "5002");
    assert.equal(await view.textContent("#right-army b"), "5,000");
  }
  assert((await elements()) < 10_000);
});
