// Sounds really reach the speakers, differ from each other, and can be muted.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { eventually, scenario } from "./harness.js";
import { EXAMPLE, MELEE, shows } from "./picture.js";

/** Runs in the page: notes every pitch that is scheduled, and taps what goes to the speakers. */
function spy() {
  window.pitches = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 1) window.pitches.push(value);
    return setValueAtTime.call(this, value, time);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const tap = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(tap.fftSize);
      setInterval(() => {
        tap.getFloatTimeDomainData(samples);
        window.peak = Math.max(window.peak ?? 0, ...samples);
      }, 50);
    }
    return connect.call(this, target);
  };
}

const heard = (page) => page.evaluate(() => window.pitches.splice(0));

for (const [name, setup] of [["a fight", EXAMPLE], ["a turn", [MELEE]]]) {
  scenario(`${name} is silent before the first click, heard after it, and silent when muted`, async (game) => {
    await game.type(...setup);
    const page = await game.watch({ spy });
    const step = async () => {
      await game.type("step");
      await shows(page, await game.state());
      return heard(page);
    };
    assert.deepEqual(await step(), []);

    await page.click("#stage");
    assert.notDeepEqual(await step(), []);
    await eventually(async () => assert((await page.evaluate(() => window.peak)) > 0.01));

    await page.click("#sound");
    assert.deepEqual(await step(), []);
    await page.keyboard.press("m");
    assert.notDeepEqual(await step(), []);
  });
}

scenario("each kind of event has a sound of its own", async (game) => {
  const types = await readFile(new URL("../../src/viewer/script/types.d.ts", import.meta.url), "utf8");
  const unions = types.match(/(type: |type Setup = |type Result = )"[\w" |]+/g);
  const named = new Set(unions.flatMap((union) => union.match(/(?<=")\w+(?=")/g)));
  // An attack on the grid sounds by its side, and a battle's end by its outcome.
  const sounds = [...named, "first_attacked", "second_attacked", "absorbed"].filter(
    (name) => name !== "attacked" && name !== "battle_ended",
  );
  assert(sounds.length > 30);

  const page = await game.replay({ spy });
  await page.click("#stage");
  const tunes = new Set();
  for (const sound of sounds) {
    await eventually(async () => {
      await page.evaluate(async (sound) => (await import("viewer/sound.js")).play(sound), sound);
      const pitches = await heard(page);
      assert.notDeepEqual(pitches, []);
      tunes.add(String(pitches));
    });
  }
  assert.equal(tunes.size, sounds.length);
});
