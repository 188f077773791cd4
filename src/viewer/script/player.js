// Which frame is showing, and when the next one comes.

import { pause, release, setSpeed } from "viewer/motion.js";
import { freeze, halt, perform, rest } from "viewer/stage.js";

/** The live view plays a run in the time of this many frames, but at most `HURRY` times as fast as usual. */
const LEISURE = 4;
const HURRY = 8;
/** With more frames waiting than this, it also skips some. */
const PATIENCE = 40;
/** A new command lets this many frames of earlier ones be acted out first. */
const LAG = 2;
/** The breath between two frames, in milliseconds. */
const REST = 250;

/**
 * `redo` sends a whole command again, with the steps of it that were never taken back.
 * @type {(one: Frame, other: Frame | undefined) => boolean}
 */
function isSameStep(one, other) {
  return one === other || JSON.stringify([one.events, one.scene]) === JSON.stringify([other?.events, other?.scene]);
}

/** What the room is asked to work on, apart from any verdict. @param {Notices | null} notices */
function tasks(notices) {
  return [notices?.question, notices?.lesson].map((task) => task && JSON.stringify([task.after, task.text]));
}

/** Sends "change" whenever one of its public fields has changed. */
export class Player extends EventTarget {
  /** Their ids are consecutive, but need not start at 0. @type {Frame[]} */
  frames = [];
  /** The id of the frame that is showing, or being acted out. */
  position = -1;
  playing = false;
  /** The state of the connection to the prompt. A replay has none. @type {Connection | null} */
  connection = null;
  /** Whether the game has changed since the picture was paused. */
  overtaken = false;
  /** The id of the furthest frame that the picture has shown to its end. */
  seen = -1;
  /** @type {Notices | null} */
  notices = null;
  #speed = 1;
  /** The most frames that have been waiting since the picture last caught up. */
  #backlog = 0;
  #performing = false;
  /** Whether a pause has stopped the performance midway. */
  #held = false;

  /** Whether more frames may come, so that playing waits at the end and does not stop. */
  get live() {
    return this.connection === "open" || this.connection === "lost";
  }

  get following() {
    return this.live && this.playing;
  }

  /** A drill's position takes the place of the last frame. */
  get drill() {
    return (!this.#performing && this.position === this.last && this.notices?.question?.position) || null;
  }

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

  /** Acts out the next frame, or the rest of one that is held, and pauses after it. */
  step() {
    if (this.#held) return this.#release();
    if (this.position >= this.last) return this.seek(this.last);
    this.playing = this.live && this.position + 1 === this.last;
    this.#halt();
    void this.#perform(this.position + 1);
  }

  /** Plays, or holds the picture just as it is. */
  toggle() {
    this.playing = !this.playing;
    if (!this.playing && this.#performing) return this.#hold();
    if (this.#held) return this.#release();
    const atAnEnd = !this.#performing && [this.first, this.last].includes(this.position);
    if (this.playing && !this.live && atAnEnd) this.#restart();
    else this.#proceed();
  }

  /** @param {Frame[]} frames a whole game */
  load(frames) {
    this.frames = frames;
    this.seek(this.first);
  }

  /** @param {Update} update */
  receive(update) {
    const earlier = tasks(this.notices);
    const isNewCommand = typeof update.frames.at(0)?.command === "string" || !update.frames.length;
    if (isNewCommand && this.following && this.last - this.position > LAG) this.#jump(this.last);
    this.notices = update.notices ?? this.notices;
    // A new task must be seen at once, and over its own position, even in a view that was paused.
    const isNewTask = tasks(this.notices).some((task, i) => task && task !== earlier[i]);
    if (isNewTask) this.playing = false;
    this.#addFrames(update);
    if (isNewTask) this.seek(this.last);
  }

  /** @param {Update} update */
  #addFrames({ start, from, news, frames }) {
    if (from > this.last && !frames.length) return this.#changed();
    this.seen = Math.min(this.seen, from - 1);
    const showing = this.frame(this.position);
    const [drop, keep] = [start, from].map((id) => Math.max(0, id - this.first));
    this.frames = this.frames.slice(drop, keep).concat(frames);
    this.overtaken = !this.playing;

    const stillThere = showing && isSameStep(showing, this.frame(this.position));
    if (this.playing && frames.at(-1)?.id === 0) return this.#restart();
    if (!news && (this.playing || !stillThere)) this.#jump(this.last);
    else if (!stillThere) this.#jump(Math.min(this.position, from - 1));
    this.#proceed();
  }

  /** @param {Connection} connection */
  setConnection(connection) {
    if (connection === this.connection) return;
    const wasLive = this.live;
    this.connection = connection;
    // A view follows the prompt from the first, and again if it was given up for lost while it did so.
    if (this.live && !wasLive && !this.#held && this.position === this.last) this.playing = true;
    this.#proceed();
  }

  #hold() {
    this.#held = true;
    freeze();
    this.#changed();
  }

  #release() {
    this.#held = false;
    release();
    this.#changed();
  }

  #halt() {
    halt();
    this.#performing = this.#held = false;
  }

  /** @param {number} id */
  #jump(id) {
    this.#halt();
    this.#backlog = 0;
    this.position = Math.min(Math.max(id, this.first), this.last);
    this.#changed();
  }

  /** Acts out the first frame, so that a game begins with its fanfare. */
  #restart() {
    this.#halt();
    void this.#perform(this.first);
  }

  #proceed() {
    const waiting = this.last - this.position;
    this.#backlog = waiting && Math.max(this.#backlog, waiting);
    if (!waiting && !this.live && !this.#performing) this.playing = false;
    if (!waiting || !this.playing || this.#performing) return this.#changed();
    // Skipping a share of the excess each time catches up with any backlog in a few dozen frames.
    const skipped = this.live ? Math.max(0, Math.floor((waiting - PATIENCE) / 4)) : 0;
    void this.#perform(this.position + 1 + skipped, this.live ? Math.max(1, this.#backlog / LEISURE) : 1);
  }

  /** @param {number} id */
  async #perform(id, haste = 1) {
    setSpeed(Math.min(this.#speed * haste, Math.max(this.#speed, HURRY)));
    this.#performing = true;
    this.position = id;
    this.#changed();
    await perform(this.frames[id - this.first], this.frame(id - 1));
    this.seen = Math.max(this.seen, id);
    this.#changed();
    await pause(REST);
    this.#performing = false;
    this.#proceed();
  }

  #changed() {
    if (!this.#performing) {
      this.seen = Math.max(this.seen, this.position);
      rest(this.drill?.frame ?? this.frame(this.position));
    }
    this.overtaken &&= !this.playing && this.position < this.last;
    this.dispatchEvent(new Event("change"));
  }
}
