// A short pass in a second browser. Puppeteer drives it, since Playwright wants a Firefox of its own making.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { FILE } from "./visitor.js";

test("Firefox plays from a file, stops long work gently, and keeps the game", async (context) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 0 });
  context.after(() => firefox.close());
  const [[page], errors] = [await firefox.pages(), []];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  const shows = (selector, words) =>
    page.waitForFunction((at, text) => document.querySelector(at).textContent.includes(text), {}, selector, words);

  await page.goto(FILE);
  await shows("#label", "100");
  await page.type("#line", "new orcs seed 7; step 2; odds 1000000000\n");
  await shows("#work-text", "Playing");
  await page.locator("#stop").click();
  await shows("#log", "stopped early");
  await page.reload();
  await shows("#label", "turn 2");
  await page.click('#moves [data-command="step"]');
  await shows("#label", "turn 3");
  assert.deepEqual(errors, []);
});
