// The line, the keys, and long work.

import assert from "node:assert/strict";
import { ENDLESS, FILE, says, visit, visitInBoth } from "./visitor.js";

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

visitInBoth("both games and a lesson are played with the buttons", async (visitor) => {
  const tab = await visitor.open();
  const press = (command) => tab.during(() => tab.page.press(`#buttons [data-command="${command}"]`, "Enter"));
  for (const command of ["tutorial", "recruit carpenter", "done"]) await press(command);
  says(await press("step"), "Goal reached");
  await tab.type("tutorial leave");
  for (const ant of ["carpenter", "fire", "army", "pharaoh"]) await press(`recruit ${ant}`);
  await press("done");
  says(await press("run"), "You survived round 1");
  await tab.type("new orcs seed 7");
  await press("run");
  await tab.page.press("#last", "Enter");
  const [, { state }] = visitor.program("-e", "new orcs seed 7; run; show").slice(1).map((line) => JSON.parse(line));
  await tab.page.waitForSelector(`#stage[data-frame="${state.turn}"]`);
  says((await tab.page.textContent("#ending")).toLowerCase(), state.outcome);
});

const works = (tab, words) => tab.page.waitForFunction((text) => {
  return document.querySelector("#work").innerText.includes(text) && !document.querySelector("#work").hidden;
}, words);

for (const [browser, place] of [["Chromium", "a file"], ["Chromium", "a server"], ["Firefox", "a file"]]) {
  visit(`long work stops with what it has found, from ${place} in ${browser}`, { browser }, async (visitor) => {
    const tab = await visitor.open(place === "a file" ? FILE : await visitor.serve());
    await tab.type(`${ENDLESS}; recruit fire; recruit army; undo`);
    const solved = await tab.during(async () => {
      await tab.send("solve 86400; recruit thief");
      await works(tab, "Searching");
      await tab.page.click("#stop");
    });
    says(solved, "stopped; you can go on with the game");
    says(await tab.type("redo"), "Colony: fire, army.");

    const odds = await tab.during(async () => {
      await tab.send("new orcs; odds 1000000000");
      await works(tab, "Playing");
      await tab.page.keyboard.down("Control");
      await tab.page.keyboard.press("c");
      await tab.page.keyboard.up("Control");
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
    await works(tab, "Searching");
    await tab.page.click("#stop");
  });
  says(stopped, "had to start again");
  says(await tab.type("undo"), "Took back recruit fire");
});

visit("a worker that never loads does not leave the page dead", {}, async (visitor) => {
  const tab = await visitor.open(FILE, () => {
    const [post, later] = [Worker.prototype.postMessage, setTimeout];
    let isSupervisor = false;
    Worker.prototype.postMessage = function (message) {
      if (typeof message === "string") isSupervisor = true;
      else if (isSupervisor) isSupervisor = false;
      else post.call(this, message);
    };
    window.setTimeout = (task, time) => later(task, Math.min(time ?? 0, 2000));
  });
  says(await tab.type("recruit fire"), "Recruited");
});

visit("a huge reply is cut, and the picture keeps up", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type(`new ants food 1000000 hordes ${"Z9".repeat(200)}; recruit 2000 carpenter; done; run`);
  says(await tab.type("transcript"), "lines are left out");
  assert((await tab.page.locator("#log p").count()) <= 3000);
  await tab.type("back 1990");
  await tab.page.waitForSelector('#stage[data-frame="12"]');
});

visit("typing goes to the line after a click elsewhere, and Esc closes More", {}, async (visitor) => {
  const { page } = await visitor.open();
  for (const place of ["#stage", "#log"]) {
    await page.click(place, { position: { x: 30, y: 3 } });
    await page.keyboard.type("tutorial m");
    assert.equal(await page.inputValue("#line"), "tutorial m");
    await page.keyboard.press("Escape");
  }
  await page.click("#more");
  await page.keyboard.press("Escape");
  assert(await page.isHidden("#menu"));
});

visit("a new command brings the picture to the present, and so does Skip", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.page.selectOption("#speed", "0.5");
  for (const catchUp of [() => tab.type("why"), () => tab.page.click("#skip")]) {
    await tab.type("new orcs seed 7");
    await tab.type("run");
    assert(await tab.page.isVisible("#skip"));
    await catchUp();
    assert(await tab.page.isVisible("#ending"));
    assert(await tab.page.isHidden("#skip"));
  }
  says(await tab.type("odds 100"), "the odds at its start");
  assert.doesNotMatch(await tab.page.textContent("#log"), /100\.00%|`/);
});

visit("a drill in a lesson shows its own position, until it is over", {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("tutorial 3");
  for (const command of ["quiz 2 march", "answer 0/0", "hint", "quiz"]) {
    await tab.type(command);
    assert.equal(await tab.page.getAttribute("body", "data-game"), "orcs", command);
    assert(await tab.page.isHidden("#lesson"));
  }
  await tab.type("answer 0/0");
  assert.equal(await tab.page.getAttribute("body", "data-game"), "ants");
  assert(await tab.page.isVisible("#lesson"));
});
