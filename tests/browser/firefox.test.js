// A short pass in a second browser: the page starts, plays, can be read, and reconnects.
// Puppeteer drives it, since Playwright wants a Firefox of its own making.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { Forwarder } from "./forwarder.js";
import { eventually, scenario } from "./harness.js";
import { coveredNumbers, cutOff, smallestText } from "./measure.js";
import { EXAMPLE, FULL_BOARD, MENAGERIE, PHONE, PROJECTOR, shows } from "./picture.js";

const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 0 });
after(() => firefox.close());

/** Opens a page at top speed, in the one tab that these tests share. */
async function open(game, url, viewport = PROJECTOR) {
  const [page] = await firefox.pages();
  page.removeAllListeners("pageerror").on("pageerror", (error) => game.complaints.push(error.message));
  await page.setViewport(viewport);
  await page.goto(url, { timeout: 0 });
  await page.select("#speed", "16");
  await eventually(async () => assert(await page.$("#stage[data-frame]")));
  return page;
}

scenario("Firefox plays a replay to its end, and obeys Space after a click", async (game) => {
  await game.type(...EXAMPLE, "run");
  const page = await open(game, await game.writeReplay());
  await page.click("#next");
  await page.keyboard.press(" ");
  await shows(page, await game.state());
  assert.equal(await page.$eval("#sound", (button) => button.ariaPressed), "true");
});

for (const viewport of [PHONE, PROJECTOR]) {
  scenario(`Firefox shows both games legibly at ${viewport.width} by ${viewport.height}`, async (game) => {
    const page = await open(game, (await game.type("watch")).url, viewport);
    for (const setup of [MENAGERIE, FULL_BOARD]) {
      await game.type(...setup, "step");
      await shows(page, await game.state());
      assert((await page.evaluate(smallestText)).size >= 11);
      assert.deepEqual(await page.evaluate(cutOff), []);
      assert.deepEqual((await page.evaluate(coveredNumbers)).covered, []);
      assert(await page.$eval(".bar", (bar) => bar.getBBox().width > 0 && bar.getBBox().height > 0));
    }
  });
}

scenario("Firefox catches up after a cut", async (game) => {
  const tunnel = new Forwarder((await game.type(...EXAMPLE, "watch")).url);
  const page = await open(game, await tunnel.start());
  tunnel.cut();
  await eventually(async () => assert(await page.$('#status[data-state="lost"]')));
  await game.type("step");
  tunnel.open = true;
  await shows(page, await game.state());
});
