// What is acted out, the endings, and how the page suits its reader.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";
import { EXAMPLE, MENAGERIE, shows } from "./picture.js";

/** Runs in the page: notes every prop and word that flashes up, and every property that is animated. */
function spy() {
  Object.assign(window, { flashed: new Set(), animated: new Set() });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    const content = this.closest("#effects") && this.firstChild;
    if (content) window.flashed.add(content.getAttribute("href") ?? content.textContent);
    for (const property of keyframes.flatMap(Object.keys)) window.animated.add(property);
    return animate.call(this, keyframes, options);
  };
}

/** Plays a replay of the game from end to end, and returns what the spy saw. */
async function watchReplay(game, options) {
  const page = await game.replay({ spy, ...options });
  await page.click("#play");
  await shows(page, await game.state());
  return page.evaluate(() => ({ flashed: [...window.flashed], animated: [...window.animated] }));
}

scenario("blows, deaths and abilities are all acted out", async (game) => {
  await game.type(...MENAGERIE, "run");
  const { flashed, animated } = await watchReplay(game);
  const expected = ["#ghost", "#blast", "#shard", "#droplet", "#heart", "−10", "raised!", "−5 food", "killed first!"];
  assert.deepEqual(expected.filter((effect) => !flashed.includes(effect)), []);
  assert(animated.includes("transform"));
});

scenario("a chain of blasts that reaches out of sight is acted out to its end", async (game) => {
  await game.type("new ants food 9000 hordes G9S9A9S9 S", "recruit 99 citronella, 30 bullet, 20 army", "done", "run");
  assert((await watchReplay(game)).flashed.includes("#blast"));
});

scenario("with reduced motion the numbers still show, but nothing moves", async (game) => {
  await game.type(...MENAGERIE, "run");
  const { flashed, animated } = await watchReplay(game, { reducedMotion: "reduce" });
  assert(flashed.includes("−10"));
  assert.deepEqual(animated.sort(), ["offset", "opacity"]);
});

scenario("a life bar is as full as its life", async (game) => {
  await game.type(...EXAMPLE, "step");
  const page = await game.watch();
  const width = (part) => page.$eval(`[data-kind="carpenter"] ${part}`, (rect) => rect.getBBox().width);
  assert.equal(await width(".bar"), (await width(".track")) / 2);
});

scenario("every ending has its screen", async (game) => {
  const page = await game.watch();
  const endings = [
    [["new ants hordes S", "recruit army", "done", "run"], /saved.*Score: 70/s],
    [["new ants hordes Z", "recruit carpenter", "done", "run"], /no ant left/],
    [["new ants", "done"], /zombies win.*round 1/s],
    [["new orcs grid O"], /orcs win/],
    [["new orcs grid OD", "dice 4", "run"], /dwarves win.*3 turns, with every roll set to 4\./s],
    [["new orcs seed 7 grid OD", "run"], /with seed 7\./],
    [["new orcs seed 7 grid OD", "step", "dice 6", "run"], /with seed 7, then every roll set to 6\./],
    [["new orcs grid ."], /draw/],
    [["new orcs grid D.O", "run"], /Ceasefire/],
  ];
  for (const [commands, text] of endings) {
    await game.type(...commands);
    await shows(page, await game.state());
    assert.match(await page.innerText("#ending"), text);
  }
});

scenario("no ant cheers for a colony that has none", async (game) => {
  await game.type("new ants hordes Z", "recruit carpenter", "done", "run");
  const page = await game.watch();
  assert.equal(await page.getAttribute("#victors use", "href"), "#fallen");
});

scenario("a blast breaks armor and wounds the rest, as its frame says", async (game) => {
  await game.type("new ants food 1000 hordes GAI", "recruit citronella, army", "done", "step");
  const page = await game.replay();
  await page.fill("#scrubber", "2");
  await page.$eval("#effects", (layer) => {
    const lives = () => [...document.querySelectorAll("#horde-tags .life")].map((life) => Number(life.textContent));
    const shields = () => document.querySelectorAll('#horde [href="#shield"]').length;
    const note = () => (window.blasted ??= layer.querySelector('[href="#blast"]') && [lives(), shields()]);
    new MutationObserver(note).observe(layer, { childList: true });
  });
  await page.keyboard.press("ArrowRight");
  const state = await game.state();
  await shows(page, state);
  assert.deepEqual(await page.evaluate(() => window.blasted), [state.horde.map(({ life }) => life), 0]);
});

scenario("dark mode is dark", async (game) => {
  const page = await game.replay();
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.$eval("body", (body) => Number(getComputedStyle(body).backgroundColor.match(/\d+/)));
  };
  assert((await brightness("light")) > 200);
  assert((await brightness("dark")) < 50);
});
