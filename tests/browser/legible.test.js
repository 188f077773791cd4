// Every number can be read, on a phone and from the back of a room.

import assert from "node:assert/strict";
import { eventually, scenario } from "./harness.js";
import { coveredNumbers, cutOff, faintestText, smallestText } from "./measure.js";
import { EXAMPLE, FULL_BOARD, MELEE, MENAGERIE, PHONE, PROJECTOR, everyStep, shows } from "./picture.js";

const CROWD = [
  `new ants food 1000000 hordes RGVNARGRRGRG${"Z9".repeat(998)}`,
  "recruit 3 leafcutter, 4 citronella, 9993 army",
];

for (const [screen, viewport] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  scenario(`no number of a whole battle on a full board is covered, on a ${screen}`, async (game) => {
    const { events } = await game.type(...FULL_BOARD, "run");
    const page = await game.replay({ viewport });
    let damages = 0;
    for await (const step of everyStep(page)) {
      const { count, covered } = await page.evaluate(coveredNumbers);
      assert.deepEqual(covered, [], `step ${step}`);
      damages += count;
    }
    assert.equal(damages, events.filter(({ type }) => type === "attacked").length);
  });
}

scenario("both games fit any screen, with nothing covered and no text under 11 pixels", async (game) => {
  const page = await game.watch({ reducedMotion: "reduce" });
  for (const commands of [CROWD, ["done"], [...MENAGERIE, "run"], [...FULL_BOARD, "step 3"], [MELEE, "run"]]) {
    await game.type(...commands);
    await shows(page, await game.state());
    for (const [width, height] of [[320, 568], [360, 640], [640, 360], [768, 1024], [1024, 768], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      await eventually(async () => {
        const where = `after ${commands.at(-1)}, at ${width} by ${height}`;
        const { size, text } = await page.evaluate(smallestText);
        assert(size >= 11, `"${text}" is ${size} pixels high ${where}`);
        assert.deepEqual(await page.evaluate(cutOff), [], where);
        assert.deepEqual((await page.evaluate(coveredNumbers)).covered, [], where);
      });
    }
  }
});

scenario("a phone's buttons are large enough for a finger", async (game) => {
  const page = await game.watch({ viewport: PHONE });
  for (const control of await page.locator("nav :is(button, select):visible").all()) {
    const { y, width, height } = await control.boundingBox();
    assert(width >= 44 && height >= 44 && y + height <= PHONE.height);
  }
});

scenario("a damage lies in the square of the unit that dealt it", async (game) => {
  const attacks = (await game.type(...FULL_BOARD, "step")).events.filter(({ type }) => type === "attacked");
  const page = await game.watch();
  const marks = await page.$$eval(".badge", (badges) =>
    badges.map(({ transform, textContent }) => {
      const { e: x, f: y } = transform.baseVal[0].matrix;
      return { from: [y, x].map((distance) => Math.floor(distance / 100)), damage: Number(textContent) };
    }),
  );
  assert.deepEqual(marks, attacks.map(({ from, damage }) => ({ from, damage })));
});

scenario("pointing at a sentence or a unit singles its attacks out", async (game) => {
  const attacks = (await game.type(...FULL_BOARD, "step")).events.filter(({ type }) => type === "attacked");
  const page = await game.watch({ viewport: PROJECTOR });
  const inView = () => page.locator(".badge:visible").evaluateAll((all) => all.map(({ dataset }) => dataset.at));

  await page.getByText(/^\s*The orc at \(1\/8\) hits/).hover();
  assert.deepEqual(await inView(), ["1,8"]);

  await page.hover('#tags [data-at="2,8"]');
  const own = attacks.filter(({ from, to }) => [from, to].map(String).includes("2,8"));
  assert(own.length > 1);
  assert.deepEqual(await inView(), own.map(({ from }) => String(from)));
  assert.equal(await page.locator("[aria-current] > .singled").count(), own.length);
  assert(await page.evaluate(explanationFits, ".why"));

  await page.hover("#scoreboard");
  assert.equal((await inView()).length, attacks.length);
});

scenario("a side has one colour, which the key shows", async (game) => {
  await game.type(MELEE, "step 2");
  const page = await game.watch();
  const colour = (selector, property) => page.$eval(selector, (part, name) => getComputedStyle(part)[name], property);
  for (const [side, name, plural] of [["first", "orc", "orcs"], ["second", "dwarf", "dwarves"]]) {
    assert.equal(await page.innerText(`#key .${side}`), plural);
    const key = await colour(`#key .${side} svg`, "fill");
    assert.equal(await colour(`.arrow.${side}`, "fill"), key);
    assert.equal(await colour(`[aria-current] .${name}`, "color"), key);
  }
});

/** Runs in the page. */
function explanationFits(selector) {
  const [why, shown, list] = [".why", selector, "#transcript"].map((part) => document.querySelector(part));
  const [inner, outer] = [shown, list].map((part) => part.getBoundingClientRect());
  const size = parseFloat(getComputedStyle(why).fontSize);
  return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && size >= 15;
}

scenario("the sentences and the explanation of every fight fit a small projector", async (game) => {
  await game.type(...MENAGERIE, "run");
  const page = await game.replay({ viewport: PROJECTOR });
  let explained = 0;
  for await (const step of everyStep(page)) {
    if (!(await page.locator(".why").count())) continue;
    assert(await page.evaluate(explanationFits, "[aria-current]"), `step ${step}`);
    explained++;
  }
  assert(explained > 5);
});

scenario("all text, even that of steps to come, has a contrast of 4.5 to 1", async (game) => {
  for (const setup of [EXAMPLE, [MELEE]]) {
    await game.type(...setup, "run");
    const page = await game.replay({ reducedMotion: "reduce" });
    for (const [key, colorScheme] of [["Home", "light"], ["End", "light"], ["Home", "dark"], ["End", "dark"]]) {
      await page.keyboard.press(key);
      await page.emulateMedia({ colorScheme });
      const { ratio, text } = await page.evaluate(faintestText);
      assert(ratio >= 4.5, `"${text}" has ${ratio} in ${colorScheme}`);
    }
  }
});

scenario("two amounts of food never overprint", async (game) => {
  await game.type("new ants hordes NSSS", "recruit sugar, citronella, army", "done");
  const page = await game.watch({ speed: "4" });
  await page.$eval("#effects", (layer) => {
    window.atOnce = [];
    const note = () => window.atOnce.push(layer.querySelectorAll(".gain").length);
    new MutationObserver(note).observe(layer, { childList: true });
  });
  await game.type("run");
  await shows(page, await game.state());
  assert.equal(await page.evaluate(() => Math.max(...window.atOnce)), 1);
});
