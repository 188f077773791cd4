// The time to the first prompt, and `solve` in the page against the program on one thread.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { SKIRMISH, CHROMIUM, CARGO_TARGET_DIR = "target" } = process.env;
const FILE = pathToFileURL(`${CARGO_TARGET_DIR}/web/skirmish.html`).href;
const RUNS = 5;
/** Cut from one endless mixed horde. */
const cut = (rounds, length) => "SZIAVNRZSGZ".repeat(99).match(RegExp(`.{${length}}`, "g")).slice(0, rounds).join(" ");
const CAMPAIGNS = {
  "the classic campaign": "classic",
  "10 rounds of 4": `food 200 hordes ${cut(10, 4)}`,
  "5 rounds of 16": `food 200 hordes ${cut(5, 16)}`,
  "10 rounds of 8": `food 200 hordes ${cut(10, 8)}`,
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page, and notes its own time whenever the prompt has come back. */
function stopwatch() {
  const note = () => document.body.dataset.busy === "false" && (window.readyAt ??= performance.now());
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-busy"] });
}

async function open(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(stopwatch);
  await page.goto(url);
  return [page, await readyAt(page)];
}

async function readyAt(page) {
  return (await page.waitForFunction(() => window.readyAt, null, { polling: 200, timeout: 0 })).jsonValue();
}

async function inPage(page, line) {
  const began = await page.evaluate((value) => {
    window.readyAt = undefined;
    const now = performance.now();
    const field = Object.assign(document.querySelector("#line"), { value });
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return now;
  }, line);
  return [(await readyAt(page)) - began, await page.locator("#log p").last().textContent()];
}

const program = spawn(SKIRMISH, ["--json"], { env: { RAYON_NUM_THREADS: "1" }, stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface(program.stdout)[Symbol.asyncIterator]();

async function inProgram(line) {
  const began = performance.now();
  program.stdin.write(`${line}\n`);
  const { value } = await replies.next();
  return [performance.now() - began, value];
}

const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

const starts = [];
while (starts.length < RUNS) {
  const [page, milliseconds] = await open(browser, FILE);
  starts.push(milliseconds);
  await page.close();
}
console.log(`the first prompt: ${median(starts).toFixed(0)} ms (each: ${starts.map(Math.round).join(", ")})`);

const [page] = await open(browser, `${FILE}?json`);
for (const [name, campaign] of Object.entries(CAMPAIGNS)) {
  await inPage(page, `new ants ${campaign}`);
  await inProgram(`new ants ${campaign}`);
  await page.waitForSelector("#stage[data-frame]");
  const pairs = [];
  while (pairs.length < RUNS) {
    const [[ours, reply], [theirs, expected]] = [await inPage(page, "solve 600"), await inProgram("solve 600")];
    assert.deepEqual(JSON.parse(reply).solution, { ...JSON.parse(expected).solution, exact: true });
    pairs.push([ours, theirs]);
  }
  const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const times = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms, ${(ours / theirs).toFixed(2)} times`;
  console.log(`solve, ${name}: ${times}`);
}

program.stdin.end();
await browser.close();
