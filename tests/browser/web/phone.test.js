// A newcomer on a phone, who never types.

import assert from "node:assert/strict";
import { PHONE, says, visit } from "./visitor.js";

/** The buttons that are out of the window or too small for a finger, and whatever else does not fit. */
function misfits() {
  const buttons = [...document.querySelectorAll("#buttons button")].filter((button) => button.checkVisibility());
  const bad = buttons.filter((button) => {
    const { left, right, bottom, width, height } = button.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 40;
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  const cramped = document.querySelector("#log").clientHeight < 100;
  const names = bad.map(({ textContent }) => textContent);
  return [...names, scrolls && "the page", cramped && "the replies"].filter(Boolean);
}

async function fits(tab) {
  assert.deepEqual(await tab.page.evaluate(misfits), []);
}

const buy = (tab, ant) => tab.during(() => tab.page.tap(`#shop :text-is("${ant}")`));

visit("the first lesson, by tapping", PHONE, async (visitor) => {
  const tab = await visitor.open();
  await fits(tab);
  says(await tab.tap("Tutorial"), "Lesson 1");
  assert.deepEqual(await tab.lit("#shop"), ["bullet", "carpenter"]);
  await fits(tab);
  says(await buy(tab, "carpenter"), "> recruit carpenter");
  assert.deepEqual([await tab.lit("#shop"), await tab.lit("#moves")], [[], ["Done", "Undo", "Hint"]]);
  await tab.tap("Done");
  says(await tab.tap("Step"), "Goal reached");
  await tab.page.waitForSelector('#lesson[data-verdict="good"]');
  await fits(tab);
  says(await tab.tap("Next"), "Lesson 2");
  await tab.tap("Lessons", true);
  assert((await tab.page.locator("#log").boundingBox()).height > 300, "the list has room");
  says(await tab.tap("4"), "Lesson 4");
});

visit("a campaign, by tapping what the hints say", { ...PHONE, colorScheme: "dark" }, async (visitor) => {
  const tab = await visitor.open();
  for (let taps = 0; !(await tab.label()).includes("won"); taps++) {
    assert(taps < 50);
    if ((await tab.lit("#moves")).includes("Run")) {
      await tab.tap("Run");
      continue;
    }
    // The first is only a nudge.
    await tab.tap("Hint");
    const [, ant] = (await tab.tap("Hint")).match(/Try `(?:done|recruit (?:\d+ )?(\w+))/);
    await (ant ? buy(tab, ant) : tab.tap("Done"));
  }
  assert.match(await tab.label(), /won 230/);
  await tab.page.tap("#more");
  await tab.page.selectOption("#speed", "16");
  await tab.page.tap("#last");
  await tab.page.waitForSelector('#ending[data-result="won"]');
  await fits(tab);
  await tab.tap("New game");
  says(await tab.during(() => tab.page.locator('#log .zombie:text-is("infected")').last().tap()), "> rules infected");
  says(await tab.during(() => tab.page.locator('#log [data-command^="recruit"]').last().tap()), "Colony:");
});

/** Taps the middle of a square. */
function tapSquare(tab, row, column) {
  return tab.during(async () => {
    const { x, y } = await tab.page.evaluate(([down, across]) => {
      const middle = new DOMPoint(100 * across + 50, 100 * down + 50);
      return middle.matrixTransform(document.querySelector("#stage").getScreenCTM()).toJSON();
    }, [row, column]);
    await tab.page.touchscreen.tap(x, y);
  });
}

visit("units are placed, and questions answered, by tapping", PHONE, async (visitor) => {
  const tab = await visitor.open();
  await tab.tap("Orcs vs. Dwarves");
  await tab.page.tap('#brushes :text-is("dwarf")');
  says(await tapSquare(tab, 4, 7), "> place dwarf 4/7");
  await tab.page.waitForSelector('#troops [data-at="4,7"]');
  await fits(tab);
  await tab.tap("Step");
  assert.deepEqual(await tab.lit("#brushes"), []);

  await tab.tap("Quiz", true);
  await fits(tab);
  const [choice] = await tab.lit("#choices");
  const marked = await tab.tap(choice);
  says(marked, `> answer ${choice}`);
  assert.match(marked, /Right|Not so/);
});

visit("a drill is drawn, and answered by tapping", PHONE, async (visitor) => {
  const tab = await visitor.open();
  await tab.tap("Drill", true);
  for (let number = 1; number <= 5; number++) {
    // A question waits if it would push the last one's marking out of sight.
    if ((await tab.lit("#choices")).includes("Next question")) await tab.tap("Next question");
    says(await tab.page.textContent("#log"), `Question ${number} of 5`);
    await tab.page.waitForSelector("body.drilling #stage[data-frame]");
    assert.deepEqual(await tab.lit("#moves"), ["Hint"]);
    await fits(tab);
    assert.match(await tab.tap((await tab.lit("#choices"))[0]), /Right|Not so/);
  }
  says(await tab.page.textContent("#log"), "The drill is over");
});

visit("a lesson's square and number are predicted by tapping", PHONE, async (visitor) => {
  const tab = await visitor.open();
  const lesson = (setup, claim) => `lesson a: A\n${setup}\nask Say.\nexpect ${claim}\nsolution step\n`;
  await tab.pick(await visitor.write("square.lesson", lesson("new orcs grid O/./././.......D", "at [1/1] orc")));
  says(await tapSquare(tab, 1, 1), "> answer 1/1");
  await tab.page.waitForSelector('#lesson[data-verdict="good"]');

  const fight = "new ants food 20 hordes SZ; recruit fire; done";
  await tab.pick(await visitor.write("number.lesson", lesson(fight, "food [10]")));
  await fits(tab);
  for (const key of ["1", "7", "Erase", "0"]) await tab.page.tap(`[data-key="${key}"]`);
  says(await tab.tap("Enter"), "> answer 10");
  await tab.page.waitForSelector('#lesson[data-verdict="good"]');
});

const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 340 } };

visit("a phone on its side has room for both games", SIDEWAYS, async (visitor) => {
  const tab = await visitor.open();
  await fits(tab);
  await tab.tap("Orcs", true);
  await fits(tab);
});
