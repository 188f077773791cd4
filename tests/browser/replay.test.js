// `transcript FILE.html`: the replay shows what the program played, and its controls work.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventually, scenario } from "./harness.js";
import { EXAMPLE, MELEE, MENAGERIE, restsOn, shows } from "./picture.js";

/** Plays to the end of an invasion or battle, and returns the state before it and after each step. */
async function stepThrough(game) {
  const states = [await game.state()];
  while (states.at(-1).phase === "invasion" || states.at(-1).outcome === null) {
    await game.type("step");
    states.push(await game.state());
  }
  return states;
}

for (const [name, setup] of [["an invasion", MENAGERIE], ["a battle", [MELEE]]]) {
  scenario(`every step of ${name} is drawn as it was played, backwards and forwards`, async (game) => {
    await game.type(...setup);
    const states = await stepThrough(game);
    assert(states.length > 5);
    const page = await game.replay();

    await page.click("#last");
    for (const state of states.slice(1).reverse()) {
      await shows(page, state);
      await page.click("#previous");
    }
    for (const state of states) {
      await shows(page, state);
      await page.keyboard.press("ArrowRight");
    }
  });
}

scenario("what was undone is not in the replay", async (game) => {
  await game.type(...EXAMPLE, "run", "back 3", "step", "undo");
  const page = await game.replay();
  await page.keyboard.press("End");
  await shows(page, await game.state());
  assert.equal(await page.textContent("#counter"), "5 / 5");
});

scenario("play runs to the end and stops, and then starts over", async (game) => {
  await game.type(...EXAMPLE, "run");
  const page = await game.replay();
  await page.click("#play");
  await shows(page, await game.state());
  await page.waitForSelector('#play[aria-label="Play"]');

  await page.selectOption("#speed", "0.5");
  await page.click("#play");
  await page.waitForSelector('#play[aria-label="Pause"]');
  assert.notEqual(await page.textContent("#counter"), "8 / 8");
});

scenario("a pause holds the picture at once, and play goes on from there, even in the last step", async (game) => {
  await game.type(...EXAMPLE, "run");
  const page = await game.replay({ speed: "0.5" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.fill("#scrubber", "6");
  await page.keyboard.press("Space");
  await page.clock.runFor(700);
  await page.keyboard.press("Space");

  const picture = () => page.locator("#stage").screenshot();
  const held = await picture();
  await page.clock.runFor(60_000);
  assert(held.equals(await picture()));
  assert.equal(await page.getAttribute("#stage", "data-frame"), null);

  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#counter"), "8 / 8");
  await page.clock.runFor(60_000);
  assert.equal(await page.getAttribute("#stage", "data-frame"), "7");
});

scenario("Space plays and pauses after a click on any other control", async (game) => {
  await game.type("new ants food 1000 hordes Z9Z9Z9Z9", "recruit 40 carpenter", "done", "run");
  const page = await game.replay({ speed: "0.5" });
  for (const control of ["#next", "#previous", "#sound", "#fold", "#scrubber"]) {
    await page.click(control);
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.getAttribute("#play", "aria-label"), label, control);
    }
  }
});

scenario("twice the speed gets twice as far", async (game) => {
  await game.type("new ants food 1000 hordes Z9Z9Z9Z9", "recruit 40 carpenter", "done", "run");
  const page = await game.replay({ speed: "1" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const fightsInHalfAMinute = async () => {
    await page.fill("#scrubber", "2");
    await page.keyboard.press("k");
    await page.clock.runFor(30_000);
    return Number(await page.inputValue("#scrubber")) - 2;
  };
  const normal = await fightsInHalfAMinute();
  await page.keyboard.press("+");
  assert(normal > 5 && Math.abs((await fightsInHalfAMinute()) - 2 * normal) <= 1);
});

scenario("the keyboard reaches every control", async (game) => {
  await game.type("new ants hordes S", "recruit army", "done", "run");
  const page = await game.replay();
  const walk = [["ArrowRight", 1], ["End", 3], ["ArrowLeft", 2], ["Home", 0], ["ArrowLeft", 0], ["End", 3]];
  for (const [key, id] of walk) {
    await page.keyboard.press(key);
    await restsOn(page, id);
  }
  for (const [key, selector] of [["Escape", "#ending"], ["t", "#transcript"]]) {
    assert(await page.isVisible(selector));
    await page.keyboard.press(key);
    assert(await page.isHidden(selector));
  }
  await page.keyboard.press("-");
  assert.equal(await page.inputValue("#speed"), "4");

  await page.focus("#previous");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await restsOn(page, 0);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

scenario("the transcript marks and explains the current step, and a click goes to another", async (game) => {
  await game.type(...EXAMPLE, "run");
  const page = await game.replay();
  await page.fill("#scrubber", "3");
  assert.match(await page.textContent("[aria-current]"), /^run.*carpenter.*scientist/s);
  assert.match(await page.textContent("[aria-current] .why"), /carpenter/);
  const colour = (selector) => page.$eval(`[aria-current] ${selector}`, (span) => getComputedStyle(span).color);
  assert.notEqual(await colour(".ant"), await colour(".zombie"));

  await page.click('#transcript [data-id="5"]');
  await restsOn(page, 5);
  assert.equal(await page.getAttribute("[aria-current]", "data-id"), "5");
  assert.equal(await page.locator(".why").count(), 1);
});

scenario("a file's name stays text, in the replay and live", async (game) => {
  const name = "</script><img src=x onerror=alert(1)><!--";
  await mkdir(join(game.folder, "<"));
  await writeFile(join(game.folder, name), "GA\n");
  await game.type(`load "${name}"`);
  for (const page of [await game.replay(), await game.watch()]) {
    await eventually(async () => assert((await page.textContent("#transcript")).includes(name)));
    assert.equal(await page.locator("img").count(), 0);
  }
});
