// The real program over a pair of pipes, and its page in a real browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** Only there to end a test that hangs. */
const PATIENCE = 120_000;

const { SKIRMISH, CHROMIUM, FIREFOX } = process.env;
assert(SKIRMISH && CHROMIUM && FIREFOX, "start these tests with tests/browser/run");

const LAUNCH = { executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] };
/** Started by the first test that needs it. @type {import("playwright-core").Browser | undefined} */
let browser;
after(() => browser?.close());

/** A test with a program of its own. It also fails if a page logs a complaint or loads anything foreign. */
export function scenario(name, body) {
  test(name, async () => {
    const game = new Game(await mkdtemp(join(tmpdir(), "skirmish-")));
    try {
      await body(game);
    } finally {
      await game.end();
      assert.deepEqual(game.complaints, []);
    }
  });
}

/** Retries assertions until they hold, for whatever the page does in its own time. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

class Game {
  complaints = [];
  /** Matches the complaints that a test brings about on purpose. @type {RegExp | undefined} */
  excused;
  #pages = [];
  #program;
  #replies;

  constructor(folder) {
    this.folder = folder;
    // `watch` must open no browser of its own, even on a desktop.
    const env = { HOME: folder, XDG_STATE_HOME: folder, BROWSER: join(folder, "no-such-browser") };
    const stdio = ["pipe", "pipe", "ignore"];
    this.#program = spawn(SKIRMISH, ["--json", "--keep-going"], { cwd: folder, env, stdio });
    this.#replies = createInterface(this.#program.stdout)[Symbol.asyncIterator]();
  }

  /** Types commands that must succeed, and returns the last reply. */
  async type(...commands) {
    let reply;
    for (const command of commands) {
      this.#program.stdin.write(`${command}\n`);
      reply = JSON.parse((await this.#replies.next()).value);
      assert(reply.ok, `${command}: ${reply.error?.message}`);
    }
    return reply;
  }

  async state() {
    return (await this.type("show")).state;
  }

  /** @returns {Promise<string>} the address of a replay of the game so far */
  async writeReplay() {
    await this.type("transcript replay.html");
    return pathToFileURL(join(this.folder, "replay.html")).href;
  }

  /** Opens a replay of the game so far. */
  async replay(options) {
    return this.open(await this.writeReplay(), { offline: true, ...options });
  }

  /** Starts the live view, and opens it. */
  async watch(options) {
    return this.open((await this.type("watch")).url, options);
  }

  /** Opens a page at top speed. `spy` runs in it before its own scripts; other options go to Playwright. */
  async open(url, { spy, speed = "16", ...options } = {}) {
    browser ??= await chromium.launch(LAUNCH);
    const page = await browser.newPage(options);
    this.#pages.push(page);
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => this.#complain(message.text()));
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("request", (request) => {
      if (![url, "data:"].some((own) => request.url().startsWith(own))) this.complaints.push(request.url());
    });
    if (spy) await page.addInitScript(spy);
    await page.goto(url);
    await page.selectOption("#speed", speed);
    await page.waitForSelector("#stage[data-frame]");
    return page;
  }

  /** @param {string} complaint */
  #complain(complaint) {
    if (!this.excused?.test(complaint)) this.complaints.push(complaint);
  }

  async end() {
    for (const page of this.#pages) await page.close();
    if (this.#program.kill()) await once(this.#program, "exit");
    await rm(this.folder, { recursive: true });
  }
}
