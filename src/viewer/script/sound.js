// A sound for each kind of event, synthesised on the spot.

/**
 * A tone that glides between two pitches in hertz, or noise through a filter that does. Times are in seconds.
 * @typedef {[wave: keyof typeof LOUDNESS, from: number, to: number, length: number, delay?: number]} Note
 */

/** @type {(wave: Note[0], beat: number, ...pitches: number[]) => Note[]} */
const tune = (wave, beat, ...pitches) => pitches.map((pitch, i) => [wave, pitch, pitch, beat * 2, beat * i]);

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  campaign_started: tune("triangle", 0.1, 392, 523, 659),
  horde_set: tune("sawtooth", 0.12, 165, 110),
  recruited: [["sine", 420, 900, 0.12]],
  horde_arrived: [["sawtooth", 98, 73, 0.9], ["sawtooth", 104, 69, 0.9, 0.1]],
  fight_began: [["triangle", 700, 650, 0.04]],
  ant_attacked: [["square", 620, 180, 0.1], ["noise", 3200, 1200, 0.08]],
  zombie_attacked: [["sawtooth", 170, 55, 0.22], ["noise", 700, 200, 0.16]],
  absorbed: [["square", 1250, 1200, 0.25], ["triangle", 1870, 1800, 0.45], ["noise", 6000, 4000, 0.1]],
  reflected: [["sine", 500, 2000, 0.12], ["sine", 2000, 1000, 0.2, 0.12]],
  splashed: [["noise", 500, 2600, 0.25], ["sine", 260, 620, 0.1, 0.1]],
  harvested: tune("sine", 0.06, 1047, 1319, 1568),
  stolen: tune("square", 0.05, 988, 784, 587, 440),
  raised: [["sine", 130, 520, 0.7], ["triangle", 138, 553, 0.7]],
  skipped: [["noise", 900, 1800, 0.08], ["sine", 370, 311, 0.18, 0.06]],
  ant_died: [["triangle", 880, 220, 0.4]],
  blasted: [["noise", 1100, 60, 0.9], ["sine", 120, 30, 0.7]],
  zombie_died: [["sawtooth", 130, 40, 0.35], ["sine", 988, 988, 0.1, 0.25], ["sine", 1319, 1319, 0.3, 0.33]],
  survived: tune("triangle", 0.11, 523, 659, 784, 1047),
  round_began: tune("sine", 0.14, 587, 880),
  won: tune("square", 0.14, 523, 523, 659, 784, 659, 784, 1047),
  lost: tune("sawtooth", 0.3, 294, 277, 262, 196),

  battle_started: tune("sawtooth", 0.2, 196, 294),
  seed_set: [["noise", 2500, 2500, 0.04], ["noise", 1800, 1800, 0.04, 0.08], ["noise", 2200, 2200, 0.04, 0.14]],
  dice_set: [["noise", 1500, 1500, 0.05], ["triangle", 330, 330, 0.1]],
  turn_began: [["sine", 150, 60, 0.2]],
  moved: [["noise", 700, 350, 0.14], ["triangle", 110, 90, 0.08], ["noise", 560, 280, 0.14, 0.2]],
  first_attacked: [["triangle", 300, 190, 0.12], ["square", 200, 130, 0.1, 0.06]],
  second_attacked: [["triangle", 1500, 1100, 0.18], ["noise", 5000, 2500, 0.06]],
  eliminated: [["sawtooth", 320, 50, 0.45]],
  first_won: tune("sawtooth", 0.18, 147, 147, 175, 220, 294),
  second_won: tune("square", 0.16, 262, 330, 392, 330, 523),
  draw: tune("triangle", 0.28, 330, 262, 220),
  ceasefire: tune("sine", 0.24, 392, 440, 392, 523),
};

/** Harsh waves are turned down, so that all seem equally loud. */
const LOUDNESS = { sine: 0.3, triangle: 0.3, square: 0.09, sawtooth: 0.13, noise: 0.6 };
/** At high speed, sounds closer together than this many seconds would pile up into a roar. */
const GAP = 0.03;

/** @typedef {{ context: BaseAudioContext, output: GainNode, noise: AudioBuffer }} Speaker */

/** @type {Speaker & { context: AudioContext } | undefined} */
let audio;
let muted = false;
let lastPlayed = -Infinity;

/** Call this from a click or a key press: browsers allow no sound before one. */
export function wake() {
  if (!audio) {
    const context = new AudioContext();
    audio = { ...speaker(context), context };
  }
  void audio.context.resume();
}

/** @type {(context: BaseAudioContext) => Speaker} */
export function speaker(context) {
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
  const output = new GainNode(context);
  output.connect(context.destination);
  return { context, output, noise };
}

export const isAwake = () => audio !== undefined;

/** Switches the sound off or on, and says whether it is on now. */
export function toggleSound() {
  muted = !muted;
  if (audio) audio.output.gain.value = muted ? 0 : 1;
  return !muted;
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  const now = performance.now() / 1000;
  if (!audio || muted || now < lastPlayed + GAP) return;
  lastPlayed = now;
  for (const note of SOUNDS[name]) schedule(audio, note);
}

/** @type {(through: Speaker, note: Note) => void} */
export function schedule({ context, output, noise }, [wave, from, to, length, delay = 0]) {
  const start = context.currentTime + delay;
  const end = start + length;

  const tone = wave === "noise" ? null : new OscillatorNode(context, { type: wave });
  const source = tone ?? new AudioBufferSourceNode(context, { buffer: noise });
  const voice = tone ?? new BiquadFilterNode(context, { type: "bandpass" });
  if (!tone) source.connect(voice);
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS[wave], start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.005, end);
  voice.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}
