// A newcomer on a phone, who never types.

import assert from "node:assert/strict";
import { FILE, PHONE, says, visit } from "./visitor.js";

/** The buttons that are out of the window or too small for a finger or a name, and whatever else does not fit. */
function misfits() {
  const buttons = [...document.querySelectorAll("#buttons button")].filter((button) => button.checkVisibility());
  const bad = buttons.filter((button) => {
    const { left, right, bottom, width, height } = button.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 40;
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  const cramped = document.querySelector("#log").clientHeight < 100;
  bad.push(...[...document.querySelectorAll("#buttons :is(button, .kind)")].filter((part) => {
    return part.checkVisibility() && part.scrollWidth > part.clientWidth;
  }));
  const names = bad.map(({ textContent }) => textContent);
  return [...names, scrolls && "the page", cramped && "the replies"].filter(Boolean);
}

async function fits(tab) {
  assert.deepEqual(await tab.page.evaluate(misfits), []);
}

const buy = (tab, ant) => tab.during(() => tab.touch(`#shop :text-is("${ant}")`));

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
  await tab.tap("All lessons", true);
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
    const [, ant] = (await tab.tap("Hint")).match(/Try (?:done|recruit (?:\d+ )?(\w+))/);
    await (ant ? buy(tab, ant) : tab.tap("Done"));
  }
  assert.match(await tab.label(), /won 230/);
  await tab.touch("#more");
  await tab.page.selectOption("#speed", "16");
  await tab.touch("#last");
  await tab.page.waitForSelector('#ending[data-result="won"]');
  await fits(tab);
  await tab.tap("Try again");
  says(await tab.during(() => tab.touch('#log .zombie:text-is("infected") >> nth=-1')), "> rules infected");
  says(await tab.during(() => tab.touch('#log [data-command^="recruit"] >> nth=-1')), "Colony:");
});

/** Taps the middle of a square. */
function tapSquare(tab, row, column) {
  return tab.during(async () => {
    const { x, y } = await tab.page.evaluate(([down, across]) => {
      const middle = new DOMPoint(100 * across + 50, 100 * down + 50);
      return middle.matrixTransform(document.querySelector("#stage").getScreenCTM()).toJSON();
    }, [row, column]);
    await tab.touch(() => tab.page.touchscreen.tap(x, y));
  });
}

visit("units are placed, and questions answered, by tapping", PHONE, async (visitor) => {
  const tab = await visitor.open();
  await tab.tap("Orcs vs. Dwarves");
  await tab.touch('#brushes :text-is("dwarf")');
  says(await tapSquare(tab, 4, 7), "> place dwarf 4/7");
  await tab.page.waitForSelector('#troops [data-at="4,7"]');
  await fits(tab);
  await tab.tap("Step");
  assert.deepEqual(await tab.lit("#brushes"), []);

  await tab.tap("Ask about my game", true);
  await fits(tab);
  const [choice] = await tab.lit("#choices");
  const marked = await tab.tap(choice);
  says(marked, `> answer ${choice}`);
  assert.match(marked, /Right|Wrong/);
});

visit("a drill is drawn, and answered by tapping", PHONE, async (visitor) => {
  const tab = await visitor.open();
  await tab.tap("Quiz of 5", true);
  for (let number = 1; number <= 5; number++) {
    if (number > 1) await tab.tap("Next question");
    assert(await tab.sees("?"));
    says(await tab.page.textContent("#log"), `Question ${number} of 5`);
    await tab.page.waitForSelector("body.drilling #stage[data-frame]");
    assert.deepEqual(await tab.lit("#moves"), ["Hint"]);
    await fits(tab);
    assert.doesNotMatch(await tab.tap((await tab.lit("#choices"))[0]), /Enter/);
    assert(await tab.sees("the answer is"));
  }
  assert(await tab.sees("The quiz is over"));
  assert(await tab.page.isHidden("body.drilling"), "the picture is that of the shop");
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
  for (const key of ["1", "7", "Erase", "0"]) await tab.touch(`[data-key="${key}"]`);
  says(await tab.tap("OK"), "> answer 10");
  await tab.page.waitForSelector('#lesson[data-verdict="good"]');
});

visit("a horde is written by tapping, and keys are not carried into another lesson", PHONE, async (visitor) => {
  const tab = await visitor.open(`${FILE}#tutorial+26`);
  await tab.touch('[data-key="7"]');
  await tab.tap("Skip lesson", true);
  assert.equal(await tab.page.inputValue("#line"), "");
  await fits(tab);
  for (const key of "Z92") await tab.touch(`[data-key="${key}"]`);
  for (const button of ["OK", "Done"]) await tab.tap(button);
  says(await tab.tap("Run"), "Goal reached");
});

visit("a double tap presses once, and the backdrop of More presses nothing", PHONE, async (visitor) => {
  const tab = await visitor.open();
  const lines = () => tab.page.locator("#log .entered").count();
  const middle = async (selector) => {
    const { x, y, width, height } = await tab.page.locator(selector).first().boundingBox();
    return [x + width / 2, y + height / 2];
  };
  // The times are given, since a busy machine could not keep them.
  const doubleTap = async (selector) => {
    const [clientX, clientY] = await middle(selector);
    const time = (await lines()) * 1000 - 1e6;
    for (const timeStamp of [time, time + 200]) {
      await tab.page.evaluate(([at, when]) => {
        const click = new MouseEvent("click", { ...at, detail: 1, bubbles: true });
        Object.defineProperty(click, "timeStamp", { value: when });
        document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(click);
      }, [{ clientX, clientY }, timeStamp]);
      await tab.page.waitForSelector('body[data-busy="false"]');
    }
  };
  await doubleTap('#moves [data-command="done"]');
  assert.match(await tab.label(), /recruit/);
  await doubleTap('#shop [data-command="recruit fire"]');
  assert.match(await tab.label(), /recruit 70/, "two ants are meant");
  await tab.type("quiz 3");
  const before = await lines();
  await doubleTap("#choices button");
  assert.equal(await lines(), before + 1);

  const hint = await middle('#moves [data-command="hint"]');
  await tab.touch("#more");
  await tab.touch(() => tab.page.touchscreen.tap(...hint));
  await tab.page.waitForSelector("#menu", { state: "hidden" });
  await tab.type("echo");
  assert.equal(await lines(), before + 2);
});

for (const [way, viewport] of [["upright", PHONE.viewport], ["on its side", { width: 640, height: 360 }]]) {
  visit(`a phone ${way} has room, and shows what a tap was for`, { ...PHONE, viewport }, async (visitor) => {
    const tab = await visitor.open();
    await fits(tab);
    for (const ant of ["carpenter", "fire", "army", "pharaoh"]) await buy(tab, ant);
    assert.doesNotMatch(await tab.tap("Done"), /Enter|`/);
    await tab.tap("Run");
    assert(await tab.sees("You survived round 1"));
    await fits(tab);

    await tab.type("new orcs grid OO/OD seed 1");
    await fits(tab);
    await tab.tap("Run");
    assert(await tab.sees("orcs win"));
    assert(await tab.page.isHidden("#log > :last-child .pictured >> nth=2"), "the picture has the grid");
    await tab.type("show");
    assert.equal(await tab.page.locator("#log > :last-child .pictured").count(), 0, "unless it is asked for");

    await tab.type("puzzle hard 3");
    assert(await tab.sees("Puzzle hard 3"));
    for (const lesson of [3, 21, 26, 27]) {
      await tab.type(`tutorial ${lesson}`);
      await fits(tab);
    }
  });
}
