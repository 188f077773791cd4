// The room sees what the prompt says.

import assert from "node:assert/strict";
import { eventually, scenario } from "./harness.js";
import { coveredNumbers, cutOff, faintestText, smallestText } from "./measure.js";
import { EXAMPLE, MELEE, PHONE, PROJECTOR, says, shows } from "./picture.js";

const disappears = (page, selector) => page.waitForSelector(selector, { state: "hidden" });
const oneLine = (text) => text.replaceAll("`", "").replace(/\s+/g, " ").trim();

/** Waits until a part of the page holds this text, however the two are broken into lines. */
function holds(page, selector, text) {
  return eventually(async () => {
    assert(await page.isVisible(selector));
    const shown = oneLine(await page.innerText(selector));
    assert(shown.includes(oneLine(text)), `"${shown}" lacks "${text}"`);
  });
}

scenario("a lesson's goal stays up, and its verdict is the prompt's", async (game) => {
  const page = await game.watch({ viewport: PROJECTOR });
  const { lesson, text } = await game.type("tutorial sugar");
  await holds(page, "#lesson", `Lesson ${lesson.number} of ${lesson.of}: ${lesson.title}`);
  await holds(page, "#reply", text.split("\n\n")[1]);
  await holds(page, "#reply", (await game.type("hint")).hint.reason);

  await game.type("recruit bullet, fire", "done");
  await shows(page, await game.state());
  await holds(page, "#lesson", lesson.goal);

  assert.equal((await game.type("run")).lesson.status, "failed");
  await says(page, '#lesson[data-verdict="bad"]', /score is 45/);
  assert.doesNotMatch(await page.innerText("main"), /saved|Won/);
  await page.reload();
  await says(page, '#lesson[data-verdict="bad"]', /score is 45/);

  await game.type("undo");
  await holds(page, '#lesson[data-verdict="open"]', lesson.goal);
  assert.equal((await game.type("tutorial retry", "recruit bullet, sugar", "done", "run")).lesson.status, "passed");
  await says(page, '#lesson[data-verdict="good"]', /Goal reached/);
  await game.type("tutorial leave");
  await disappears(page, "#lesson");
});

scenario("a prediction is asked once, beside the picture, and is marked", async (game) => {
  const page = await game.watch();
  const { lesson } = await game.type("tutorial thief");
  await holds(page, "#reply", "A thief ant");
  await holds(page, "#reply", (await game.type("hint")).hint.reason);
  await holds(page, "#lesson", `Predict: ${lesson.goal}`);
  assert(await page.isHidden("#question"));
  assert(await page.isVisible("#picture"));
  await game.type("answer 99");
  await holds(page, '#lesson[data-verdict="bad"]', "you said 99");
});

scenario("a verdict waits for the fights that lead to it", async (game) => {
  const page = await game.watch({ speed: "0.5" });
  await game.type("tutorial sugar");
  await page.waitForSelector("#lesson");
  await game.type("recruit bullet, fire", "done", "run");
  await says(page, "#counter", /^\d \/ 6$/);
  assert.equal(await page.getAttribute("#lesson", "data-verdict"), "open");
  await page.keyboard.press("End");
  assert.equal(await page.getAttribute("#lesson", "data-verdict"), "bad");
});

scenario("a question stays up until it is answered, or the game moves on", async (game) => {
  await game.type(...EXAMPLE);
  const page = await game.watch({ viewport: PROJECTOR });
  const { quiz } = await game.type("quiz");
  await holds(page, "#question", quiz.question);
  assert(await page.$eval("#question .wanted", (question) => parseFloat(getComputedStyle(question).fontSize) > 20));

  await game.type("echo Think for a minute");
  await holds(page, "#reply", "Think for a minute");
  await holds(page, '#question[data-verdict="open"]', quiz.question);

  const { answer, explanation } = await game.type("answer 99");
  await holds(page, '#question[data-verdict="bad"]', `the answer is ${answer.solution}`);
  await holds(page, "#reply", explanation[0].text);

  await holds(page, '#question[data-verdict="open"]', (await game.type("quiz")).quiz.question);
  await game.type("step");
  await disappears(page, "#question");
  await disappears(page, "#reply");
});

scenario("a drill's position takes the place of the picture, until the drill ends", async (game) => {
  const page = await game.watch();
  await game.type("quiz 2");
  await says(page, "#question h2", "Question 1 of 2");
  assert(await page.isVisible("#setting"));
  assert(await page.isHidden("#transcript"));

  await game.type("quiz stop");
  await disappears(page, "#question");
  await game.type("quiz 2 march");
  const { quiz } = await game.type("answer 0/0");
  await holds(page, '#question[data-verdict="open"] .wanted', quiz.question);
  assert(await page.isHidden("#reply"), "the last verdict does not stand beside this question");
  assert.deepEqual(await page.locator("#question li").allTextContents(), quiz.choices);
  const [, row, column] = quiz.question.match(/\((\d)\/(\d)\)/);
  await page.waitForSelector(`#troops [data-at="${row},${column}"]`);
  await game.type("recruit fire");
  await shows(page, await game.state());
  assert(await page.isVisible("#transcript"));
});

scenario("a new question brings a paused view to its position", async (game) => {
  await game.type(...EXAMPLE, "step");
  const page = await game.watch();
  for (const command of ["quiz", "quiz 2"]) {
    await page.keyboard.press("Home");
    await disappears(page, "#question");
    await holds(page, "#question", (await game.type(command)).quiz.question);
    await says(page, "#counter", /^(\d+) \/ \1$/);
  }
});

scenario("a new command brings a long run to its end", async (game) => {
  await game.type("new orcs seed 7");
  const page = await game.watch({ speed: "0.5" });
  await game.type("run");
  await page.waitForSelector("#skip");
  await game.type("echo Who won?");
  await page.waitForSelector("#reply", { timeout: 5000 });
  assert(await page.isVisible("#ending"));
});

scenario("a verdict, an ability and a score are taken down when they no longer hold", async (game) => {
  const page = await game.watch();
  await game.type("tutorial 3", "recruit carpenter, bullet", "done", "run");
  await page.waitForSelector('#lesson[data-verdict="good"]');
  await game.type("undo 3", "done");
  await holds(page, '#lesson[data-verdict="open"]', "passed earlier");

  await game.type("tutorial leave", "new ants hordes A", "solve");
  await page.waitForSelector("#reply");
  await game.type("recruit army");
  await disappears(page, "#reply");
  await holds(page, "#fronts", "ignores the first damage");
  await game.type("done", "step");
  await holds(page, "#fronts", "its armor is broken");
});

scenario("a puzzle's par stays up, even if the view begins later", async (game) => {
  const { puzzle } = await game.type("puzzle easy 3");
  const page = await game.watch();
  for (const command of ["show", "done", "undo"]) {
    await game.type(command);
    await shows(page, await game.state());
    await holds(page, "#puzzle", `Puzzle: easy 3 Goal: ${puzzle.par}`);
  }
  await game.type("new ants");
  await disappears(page, "#puzzle");
});

scenario("a reply is in view with the transcript hidden, stays text, and can be put away", async (game) => {
  await game.type(...EXAMPLE, "step");
  const page = await game.watch();
  await page.keyboard.press("t");
  await holds(page, "#reply", (await game.type("why")).explanation[0].text);
  for (let times = 0; times < 2; times++) {
    await game.type("echo <img src=x>");
    await holds(page, "#reply", "<img src=x>");
    assert.equal(await page.locator("img").count(), 0);
    await page.keyboard.press("Escape");
    await disappears(page, "aside");
  }
});

scenario("odds are a chart", async (game) => {
  await game.type(MELEE);
  const page = await game.watch({ viewport: PHONE });
  const { odds } = await game.type("odds 2000");
  const chart = await page.locator("#odds").boundingBox();
  assert(chart.y + chart.height < (await page.locator("nav").boundingBox()).y, "the whole chart is in sight");
  const bars = await page.$$eval(".outcome", (outcomes) =>
    outcomes.map((outcome) => ({
      name: outcome.querySelector(".which").textContent,
      percent: outcome.querySelector("b").textContent,
      share: outcome.querySelector(".gauge div").offsetWidth / outcome.querySelector(".gauge").offsetWidth,
    })),
  );
  assert.deepEqual(bars.map(({ name }) => name), ["orcs", "dwarves", "draw", "ceasefire"]);
  for (const { name, percent, share } of bars) {
    assert.equal(percent, `${(odds[name] / 20).toFixed(2)}%`);
    assert(Math.abs(share - odds[name] / 2000) < 0.01);
  }
  const columns = await page.$$eval(".histogram [title]", (all) => all.map(({ title }) => title.split(": ")[1]));
  assert.equal(columns.reduce((sum, battles) => sum + Number(battles.replace(",", "")), 0), 2000);
});

scenario("the front fighters' attack and ability are in view", async (game) => {
  await game.type("new ants hordes NG", "recruit army, thief", "done");
  const page = await game.watch();
  await says(page, "#fronts .ants", /army attack 10.*5 more damage for each army ant.*: 1/s);
  await says(page, "#fronts .zombies", /ninja attack 15.*steals 5 food/s);
});

scenario("the scoreboard keeps its height on a projector, whatever the food", async (game) => {
  const page = await game.watch({ viewport: PROJECTOR });
  const heights = new Set();
  for (const food of [5, 100, 1000]) {
    await game.type(`new ants food ${food}`);
    await shows(page, await game.state());
    heights.add((await page.locator("#scoreboard").boundingBox()).height);
  }
  assert.equal(heights.size, 1);
});

for (const [screen, viewport] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  scenario(`goals, questions and replies leave everything legible on a ${screen}`, async (game) => {
    const page = await game.watch({ viewport, reducedMotion: "reduce" });
    const scenes = [
      [["tutorial sugar", "recruit bullet, fire", "done", "quiz"], "#question"],
      [["run", "show ants"], "#reply .row"],
      [["tutorial leave", MELEE, "step", "quiz"], "#question"],
      [["step", "odds 100"], "#odds"],
      [["quiz 2 attack seed 1", "answer 99"], "#setting p"],
      [["quiz 2 fire seed 1"], "#setting .ant"],
    ];
    for (const [commands, part] of scenes) {
      await game.type(...commands);
      await page.waitForSelector(part);
      await page.waitForSelector("#stage[data-frame]", { state: "attached" });
      await eventually(async () => {
        assert((await page.evaluate(smallestText)).size >= 11, part);
        assert((await page.evaluate(faintestText)).ratio >= 4.5, part);
        assert.deepEqual(await page.evaluate(cutOff), [], part);
        if (viewport === PROJECTOR) assert.deepEqual((await page.evaluate(coveredNumbers)).covered, [], part);
      });
    }
  });
}
