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

/** Runs in the page: renders every sound offline, and gives its loudness and which pitches it has when. */
async function render() {
  const { SOUNDS, schedule, speaker } = await import("viewer/sound.js");
  const [RATE, SECONDS, SLICE] = [44_100, 2, 2205];
  const BANDS = Array.from({ length: 28 }, (_, band) => 60 * 2 ** (band / 4));
  const level = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
  const levels = (samples) =>
    Array.from({ length: samples.length / SLICE }, (_, i) => level(samples.subarray(i * SLICE, (i + 1) * SLICE)));

  // The same noise every time.
  let seed = 1;
  Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  const heard = {};
  for (const [name, notes] of Object.entries(SOUNDS)) {
    // The first channel has the sound itself, and each of the others one band of it.
    const context = new OfflineAudioContext(1 + BANDS.length, RATE * SECONDS, RATE);
    const through = speaker(context);
    const channels = new ChannelMergerNode(context, { numberOfInputs: 1 + BANDS.length });
    through.output.disconnect();
    through.output.connect(channels, 0, 0).connect(context.destination);
    BANDS.forEach((frequency, band) => {
      const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 8 });
      through.output.connect(filter).connect(channels, 0, 1 + band);
    });
    for (const note of notes) schedule(through, note);

    const buffer = await context.startRendering();
    const samples = buffer.getChannelData(0);
    heard[name] = {
      peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      loudest: Math.max(...levels(samples)),
      last: levels(samples).at(-1),
      spectrogram: BANDS.flatMap((_, band) => levels(buffer.getChannelData(1 + band))),
    };
  }
  return heard;
}

/** The cosine of the angle between two spectrograms: 1 for the same sound at any volume. */
function likeness(one, other) {
  const product = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  return product(one, other) / Math.sqrt(product(one, one) * product(other, other));
}

scenario("each kind of event has a sound that is audible, unclipped and unlike the others", async (game) => {
  const types = await readFile(new URL("../../src/viewer/script/types.d.ts", import.meta.url), "utf8");
  const unions = types.match(/(type: |type Setup = |type Result = )"[\w" |]+/g);
  const named = new Set(unions.flatMap((union) => union.match(/(?<=")\w+(?=")/g)));
  // An attack on the grid sounds by its side, and a battle's end by its result.
  const events = [...named, "first_attacked", "second_attacked", "absorbed"].filter(
    (name) => name !== "attacked" && name !== "battle_ended",
  );

  const sounds = await (await game.replay()).evaluate(render);
  assert.deepEqual(Object.keys(sounds).sort(), events.sort());
  const faults = Object.entries(sounds).flatMap(([name, { peak, loudest, last, spectrogram }]) => {
    const twins = events.filter((other) => other > name && likeness(spectrogram, sounds[other].spectrogram) > 0.85);
    return [
      loudest < 0.03 && `${name} is faint`,
      peak > 0.9 && `${name} is close to clipping`,
      last > 0 && `${name} does not end`,
      ...twins.map((twin) => `${name} sounds like ${twin}`),
    ];
  });
  assert.deepEqual(faults.filter(Boolean), []);
});
