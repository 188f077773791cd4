// The line, the keys, and long work.

import assert from "node:assert/strict";
import { ENDLESS, FILE, says, visit } from "./visitor.js";

visit("the line completes, hints, colours and recalls", {}, async (visitor) => {
  const tab = await visitor.open();
  const { page } = tab;
  const reads = (text) => page.waitForFunction((wanted) => document.querySelector("#line").value === wanted, text);

  await page.keyboard.type("recr");
  await page.waitForSelector('.ghost:text-is("uit")');
  await page.keyboard.press("Tab");
  await reads("recruit ");
  await page.keyboard.type("c");
  await page.click('#offers button:text-is("citronella (25)")');
  await reads("recruit citronella");
  says(await tab.during(() => page.keyboard.press("Enter")), "Colony: citronella");
  assert.equal(await page.locator("#log .ant").last().textContent(), "citronella");

  await page.keyboard.type("mk t; rec");
  await page.waitForSelector('#mirror .bad:text-is("mk")');
  await page.keyboard.press("Escape");
  await page.keyboard.type("re");
  await page.waitForSelector('.ghost:text-is("cruit citronella")');
  await page.keyboard.press("ArrowRight");
  await reads("recruit citronella");
  assert.equal(await page.getAttribute("#fold", "aria-pressed"), "false", "typing is not the viewer's keys");

  await tab.type("done");
  says(await tab.type(""), "Fight 1");
  await page.fill("#line", "unfinished");
  for (const [key, line] of [["Up", "done"], ["Up", "recruit citronella"], ["Down", "done"], ["Down", "unfinished"]]) {
    await page.keyboard.press(`Arrow${key}`);
    await reads(line);
  }
  says(await tab.type("nonsense\nshow food"), "80 food");
});

visit("the keyboard alone reaches the buttons, and keeps its place", { reducedMotion: "reduce" }, async (visitor) => {
  const tab = await visitor.open();
  const focused = () => tab.page.evaluate(() => document.activeElement.dataset.command);
  for (let presses = 0; (await focused()) !== "recruit army"; presses++) {
    assert(presses < 10);
    await tab.page.keyboard.press("Tab");
  }
  for (const key of ["Enter", " "]) await tab.during(() => tab.page.keyboard.press(key));
  assert.equal(await focused(), "recruit army");
  assert.match(await tab.label(), /30 food/);
  const heard = await tab.page.locator("body").ariaSnapshot();
  for (const part of ['log "Replies"', 'textbox "Command"', "army: 35 food, life 30, attack 10"]) says(heard, part);
});

visit("the shop gives no attack to an ant that reflects", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type(`new ants pack '{game = "ants", ants.fire.ability = "reflect"}'`);
  says(await tab.page.getAttribute('#shop [data-command="recruit fire"]', "title"), "life 20, attack 0");
});

for (const place of ["a file", "a server"]) {
  visit(`long work shows progress, and stops with what it has found, from ${place}`, {}, async (visitor) => {
    const tab = await visitor.open(place === "a file" ? FILE : await visitor.serve());
    await tab.type(`${ENDLESS}; recruit fire; recruit army; undo`);
    const solved = await tab.during(async () => {
      await tab.send("solve 86400; recruit thief");
      await tab.page.waitForSelector('#work-text:has-text("Searching")');
      await tab.page.click("#stop");
    });
    says(solved, "stopped; the game is as it stands");
    says(await tab.type("redo"), "Colony: fire, army.");

    const odds = await tab.during(async () => {
      await tab.send("new orcs; odds 1000000000");
      await tab.page.waitForSelector('#work-text:has-text("Playing")');
      await tab.page.keyboard.press("Control+c");
    });
    says(odds, "these are the battles played so far");
  });
}

visit("where no worker may start another, stopping still keeps the game", {}, async (visitor) => {
  const tab = await visitor.open(FILE, () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (typeof message === "string") setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
      else post.call(this, message);
    };
  });
  const stopped = await tab.during(async () => {
    await tab.send(`${ENDLESS}; recruit fire; solve 86400`);
    await tab.page.waitForSelector('#work-text:has-text("Searching")');
    await tab.page.click("#stop");
  });
  says(stopped, "starting the interpreter afresh");
  says(await tab.type("undo"), "Took back `recruit fire`");
});

visit("a huge reply is cut, and the picture keeps up", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type(`new ants food 1000000 hordes ${"Z9".repeat(200)}; recruit 2000 carpenter; done; run`);
  says(await tab.type("transcript"), "lines are left out");
  assert((await tab.page.locator("#log p").count()) <= 3000);
  await tab.type("back 1990");
  await tab.page.waitForSelector('#stage[data-frame="12"]');
});
