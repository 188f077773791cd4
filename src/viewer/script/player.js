// Which frame is showing, and when the next one comes.

import { pause, setSpeed } from "viewer/motion.js";
import { draw, halt, perform } from "viewer/stage.js";

/** The live view plays this many waiting frames in full. With more, it hurries to catch up. */
const PATIENCE = 40;
const HURRY = 8;
/** The breath between two frames, in milliseconds. */
const REST = 250;

/** Sends "change" whenever one of its public fields has changed. */
export class Player extends EventTarget {
  /** Their ids are consecutive, but need not start at 0. @type {Frame[]} */
  frames = [];
  /** The id of the frame that is showing, or being acted out. */
  position = -1;
  playing = false;
  /** Whether more frames may come, so that playing waits at the end and does not stop. */
  live = false;
  #speed = 1;
  #performing = false;

  get first() {
    return this.frames.at(0)?.id ?? 0;
  }

  get last() {
    return this.first + this.frames.length - 1;
  }

  /** @type {(id: number) => Frame | undefined} */
  frame(id) {
    return this.frames[id - this.first];
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#speed = speed;
    setSpeed(speed);
  }

  /**
   * Shows a frame at once, and pauses there. At the end of a live view, it follows the prompt again.
   * @param {number} id
   */
  seek(id) {
    this.playing = this.live && id >= this.last;
    this.#jump(id);
  }

  /** Acts out the next frame, and pauses after it. */
  step() {
    if (this.position >= this.last) return this.seek(this.last);
    this.playing = this.live && this.position + 1 === this.last;
    halt();
    void this.#perform(this.position + 1);
  }

  /** Plays or pauses. A pause lets the frame under way finish. */
  toggle() {
    this.playing = !this.playing;
    const fromTheTop = this.playing && !this.live && [this.first, this.last].includes(this.position);
    if (fromTheTop) this.#restart();
    else this.#proceed();
  }

  /** @param {Update} update */
  receive({ start, from, news, frames }) {
    const [drop, keep] = [start, from].map((id) => Math.max(0, id - this.first));
    this.frames = this.frames.slice(drop, keep).concat(frames);
    if (frames.at(-1)?.id === 0) return this.#restart();
    if (!news) this.#jump(this.last);
    else if (this.position >= from || this.position < start) this.#jump(Math.min(this.position, from - 1));
    this.#proceed();
  }

  /** No more frames will come. */
  close() {
    this.live = false;
    this.#proceed();
  }

  /** @param {number} id */
  #jump(id) {
    halt();
    this.#performing = false;
    this.position = Math.min(Math.max(id, this.first), this.last);
    const frame = this.frame(this.position);
    if (frame) draw(frame);
    this.#changed();
  }

  /** Acts out the first frame, so that a game begins with its fanfare. */
  #restart() {
    halt();
    void this.#perform(this.first);
  }

  #proceed() {
    const waiting = this.last - this.position;
    if (!waiting && !this.live && !this.#performing) this.playing = false;
    if (!waiting || !this.playing || this.#performing) return this.#changed();
    // Skipping a share of the excess each time catches up with any backlog in a few dozen frames.
    const skipped = this.live ? Math.max(0, Math.floor((waiting - PATIENCE) / 4)) : 0;
    void this.#perform(this.position + 1 + skipped, this.live && waiting > PATIENCE);
  }

  /** @param {number} id */
  async #perform(id, hurried = false) {
    setSpeed(hurried ? Math.max(this.#speed, HURRY) : this.#speed);
    this.#performing = true;
    this.position = id;
    this.#changed();
    await perform(this.frames[id - this.first], this.frame(id - 1));
    await pause(REST);
    this.#performing = false;
    this.#proceed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
