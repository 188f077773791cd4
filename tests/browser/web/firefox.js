// Firefox, with as much of Playwright's interface as the tests that run in both browsers use.
// Puppeteer drives it, since Playwright wants a Firefox of its own making.

import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export async function launchFirefox() {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 0 });
  return { newContext: async () => context(await firefox.createBrowserContext()), close: () => firefox.close() };
}

function context(profile) {
  let timeout;
  return {
    setDefaultTimeout: (milliseconds) => (timeout = milliseconds),
    close: () => profile.close(),
    async newPage() {
      const page = await profile.newPage();
      page.setDefaultTimeout(timeout);
      await page.setViewport({ width: 1280, height: 720 });
      return likePlaywright(page);
    },
  };
}

function likePlaywright(page) {
  // Puppeteer's own waiting runs in the page, so a reload or a tab in the background can stall it.
  async function waitForFunction(check, value) {
    for (const deadline = Date.now() + page.getDefaultTimeout(); Date.now() < deadline; await sleep(50)) {
      const result = await page.evaluate(check, value);
      if (result) return { jsonValue: () => result };
    }
    throw new Error(`${check} never held. The page says: ${await page.textContent("#console")}`);
  }
  return Object.assign(page, {
    // A new tab is blank at first, and has no storage.
    addInitScript: (script) => page.evaluateOnNewDocument(new Function(`if (location.protocol === "file:") ${script}`)),
    waitForFunction,
    waitForSelector: (selector) => waitForFunction((wanted) => document.querySelector(wanted) !== null, selector),
    textContent: (selector) => page.$eval(selector, ({ textContent }) => textContent),
    inputValue: (selector) => page.$eval(selector, ({ value }) => value),
    isHidden: (selector) => page.$eval(selector, (element) => !element.checkVisibility()),
    setInputFiles: async (selector, paths) => (await page.$(selector)).uploadFile(...paths),
    fill: (selector, text) => page.$eval(selector, (field, value) => {
      Object.assign(field, { value }).dispatchEvent(new Event("input"));
    }, text),
    async press(selector, key) {
      await page.focus(selector);
      await page.keyboard.press(key);
    },
  });
}
