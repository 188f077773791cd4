// Someone with a browser of their own, the page, and the program to compare it with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { launchFirefox } from "./firefox.js";

/** Only there to end a test that hangs. */
const PATIENCE = 120_000;
/** As in `double_tap.js`. */
const DOUBLE_TAP = 400;

const { SKIRMISH, CHROMIUM, CARGO_TARGET_DIR = "target" } = process.env;
assert(SKIRMISH && CHROMIUM, "start these tests with .ci/web");

export const PAGE = resolve(CARGO_TARGET_DIR, "web/skirmish.html");
export const FILE = pathToFileURL(PAGE).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** No solver proves this in a test's lifetime. */
export const ENDLESS = `new ants food 500 hordes ${Array(100).fill("RS9Z2VINGASZIAVNRZSGZ").join(" ")}`;

const LAUNCH = {
  Chromium: () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] }),
  Firefox: launchFirefox,
};
/** Each is started by the first test that needs it. */
const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/** For a test that keeps to what `firefox.js` offers. */
export function visitInBoth(name, body) {
  for (const browser of Object.keys(LAUNCH)) visit(`${name}, in ${browser}`, { browser }, body);
}

/** It also fails if a page logs a complaint or fetches anything. Other `options` go to Playwright. */
export function visit(name, { browser = "Chromium", ...options }, body) {
  test(name, async () => {
    browsers[browser] ??= await LAUNCH[browser]();
    const context = await browsers[browser].newContext(options);
    const visitor = new Visitor(context, await mkdtemp(join(tmpdir(), "skirmish-")));
    try {
      await body(visitor);
    } finally {
      await visitor.leave();
    }
    assert.deepEqual(visitor.complaints, []);
  });
}

class Visitor {
  complaints = [];
  #server;

  constructor(context, folder) {
    Object.assign(this, { context, folder });
    context.setDefaultTimeout(PATIENCE);
  }

  /** @returns {Promise<string>} the page's address on a server that knows no other */
  async serve() {
    const page = await readFile(PAGE);
    this.#server = createServer((_, response) => response.setHeader("content-type", "text/html").end(page));
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}/course/skirmish.html`;
  }

  /** Opens a tab. `spy` runs in it before its own scripts. */
  async open(url = FILE, spy = undefined) {
    const page = await this.context.newPage();
    // Looking at a revoked address is how work is stopped.
    page.on("console", (line) => line.location().url?.startsWith("blob:") || this.complaints.push(line.text()));
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("request", (request) => {
      const own = [url.split("#")[0], "data:", "blob:"];
      if (!own.some((start) => request.url().startsWith(start))) this.complaints.push(request.url());
    });
    if (spy) await page.addInitScript(spy);
    const tab = new Tab(page);
    await page.goto(url);
    await page.waitForSelector('body[data-busy="false"]');
    return tab;
  }

  /** Writes a file into the program's folder, and gives its path. */
  async write(name, text) {
    await writeFile(join(this.folder, name), text);
    return join(this.folder, name);
  }

  read(name) {
    return readFile(resolve(this.folder, name), "utf8");
  }

  /** The program's lines of JSON for these arguments. */
  program(...parts) {
    const options = { cwd: this.folder, env: { HOME: this.folder }, encoding: "utf8", maxBuffer: Infinity };
    return spawnSync(SKIRMISH, ["--json", "--keep-going", ...parts], options).stdout.trimEnd().split("\n");
  }

  async leave() {
    await this.context.close();
    this.#server?.close();
    await rm(this.folder, { recursive: true });
  }
}

/** Each action waits for the prompt, and gives the text that has come of it. */
class Tab {
  downloads = [];
  #touched = 0;

  constructor(page) {
    this.page = page;
    page.on("download", (download) => this.downloads.push(download));
  }

  async during(action) {
    await this.page.bringToFront();
    await this.page.evaluate(() => document.querySelectorAll("#log p").forEach((line) => (line.isOld = true)));
    await action();
    const fresh = await this.page.waitForFunction(() => {
      const lines = [...document.querySelectorAll("#log p")].filter((line) => !line.isOld);
      return document.body.dataset.busy === "false" && lines.map((line) => line.textContent).join("\n");
    });
    return fresh.jsonValue();
  }

  /** Does not wait. */
  async send(line) {
    await this.page.fill("#line", line);
    await this.page.press("#line", "Enter");
  }

  type(line) {
    return this.during(() => this.send(line));
  }

  /** Waits first, so that the page does not take it for the second half of a double tap. */
  async touch(tap) {
    await sleep(Math.max(0, this.#touched + DOUBLE_TAP - Date.now()));
    await (typeof tap === "string" ? this.page.tap(tap) : tap());
    this.#touched = Date.now();
  }

  /** Taps a button by its name, in the menu if `more`. */
  async tap(name, more = false) {
    if (more) await this.touch("#more");
    const place = this.page.locator(more ? "#menu" : "#buttons");
    return this.during(() => this.touch(() => place.getByRole("button", { name, exact: true }).tap()));
  }

  /** Whether these words of the latest exchange are in view, and under nothing else. */
  sees(words) {
    return this.page.evaluate((text) => {
      const line = [...document.querySelectorAll("#log > :last-child p")].findLast((p) => p.textContent.includes(text));
      const { left, top, height } = line.getBoundingClientRect();
      return document.elementFromPoint(left + 5, top + height / 2)?.closest("p") === line;
    }, words);
  }

  pick(...paths) {
    return this.during(() => this.page.setInputFiles("#picker", paths));
  }

  reload() {
    return this.during(() => this.page.reload());
  }

  /** Opens a link in this tab. */
  follow(fragment) {
    return this.during(() => this.page.evaluate((hash) => (location.hash = hash), fragment));
  }

  /** The titles in My games: its games, and then its files. */
  async kept() {
    await this.#listGames();
    const titles = await this.page.$$eval(".reopen", (buttons) => buttons.map(({ firstChild }) => firstChild.data));
    await this.page.keyboard.press("Escape");
    return titles;
  }

  /** Presses the row of My games that has these words. */
  async reopen(words) {
    const row = (await this.kept()).findIndex((title) => title.includes(words));
    assert(row >= 0, `no "${words}" is kept`);
    await this.#listGames();
    return this.during(async () => (await this.page.$$(".reopen"))[row].click());
  }

  async #listGames() {
    await this.page.bringToFront();
    for (const button of ["#more", "#menu .my-games"]) await this.page.press(button, "Enter");
  }

  /** Gives the address, and what was said of it. */
  async copyLink() {
    await this.page.press("#more", "Enter");
    const said = await this.during(() => this.page.press("#share", "Enter"));
    await this.page.waitForSelector("#log > :last-child .address");
    return { said, address: await this.page.textContent("#log > :last-child .address") };
  }

  label() {
    return this.page.textContent("#label");
  }

  /** The labels of a group's buttons that are lit. */
  lit(group) {
    return this.page.$$eval(`${group} button:not([aria-disabled="true"])`, (buttons) => {
      return buttons.map((button) => (button.querySelector(".kind") ?? button).textContent);
    });
  }

  /** Types a command, and gives the texts of its downloads by their names. A zip gives an object of its files. */
  async download(command, count = 1) {
    this.downloads = [];
    await this.type(command);
    while (this.downloads.length < count) await this.page.waitForEvent("download");
    const entry = async (file) => {
      const [name, path] = [file.suggestedFilename(), await file.path()];
      return [name, name.endsWith(".zip") ? unzipped(path) : await readFile(path, "utf8")];
    };
    return Object.fromEntries(await Promise.all(this.downloads.map(entry)));
  }
}

function unzipped(path) {
  const unzip = (option, ...names) => execFileSync("unzip", [option, path, ...names], { encoding: "utf8" });
  return Object.fromEntries(unzip("-Z1").trim().split("\n").map((name) => [name, unzip("-p", name)]));
}

/** Whether a reply has these words, however it was wrapped. */
export function says(reply, words) {
  assert(reply.replace(/\s+/g, " ").includes(words), `no "${words}" in:\n${reply}`);
}
