// The page's end of the worker: calls, messages, and stopping.

import { find } from "viewer/dom.js";

/** Milliseconds for which work may ignore Stop, before its worker is given up. */
const GRACE = 5000;
/** Milliseconds for which a supervisor may stay silent at its start. It is not told if its worker never loads. */
const START_TIME = 30_000;

/** @type {{ supervisor: string, script: string, wasm: string }} */
const { supervisor, script, wasm } = JSON.parse(find("#backend", HTMLScriptElement).text);

/** @type {(which: string) => string} */
const address = (which) =>
  which === "supervisor"
    ? `data:text/javascript;charset=utf-8,${encodeURIComponent(supervisor)}`
    : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
/** It lets no other script through. Browsers without trusted types take an address as it is. */
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", { createScriptURL: address });

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} receive
 * @property {() => Call["size"]} size
 * @property {(busy: boolean) => void} busy
 * @property {(cause: string | null) => void} lost the worker has crashed, or else would not stop
 */

export class Backend {
  /** @type {Worker | undefined} */
  #worker;
  /** The calls that are not answered yet, the oldest first. @type {((result: any) => void)[]} */
  #waiting = [];
  /** Some browsers let no worker start another. There, to stop work is to end the worker. */
  #hasSupervisor = true;
  #deadline = 0;
  #startDeadline = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Starts a worker in the place of any other, whose calls are never answered.
   * @param {Start} start
   * @returns {Promise<void>}
   */
  start(start) {
    this.#end();
    const which = this.#hasSupervisor ? "supervisor" : "interpreter";
    const worker = (this.#worker = new Worker(policy?.createScriptURL(which) ?? address(which)));
    if (this.#hasSupervisor) worker.postMessage(script);
    worker.onmessage = ({ data }) => this.#receive(typeof data === "string" ? JSON.parse(data) : data);
    return new Promise((resolve) => {
      const startAlone = () => {
        this.#hasSupervisor = false;
        resolve(this.start(start));
      };
      // The worker catches what goes wrong in a call, so this is a failure to start.
      worker.onerror = ({ message }) =>
        this.#hasSupervisor ? startAlone() : this.#lose(message ?? "it was not allowed to run");
      if (this.#hasSupervisor) this.#startDeadline = window.setTimeout(startAlone, START_TIME);
      void this.call("start", { ...start, wasm }).then(resolve);
    });
  }

  /**
   * @template {keyof Requests} N
   * @param {N} name
   * @param {Parameters<Requests[N]>} values
   * @returns {Promise<Awaited<ReturnType<Requests[N]>>>}
   */
  call(name, ...values) {
    return new Promise((resolve) => {
      if (!this.#worker) return;
      this.#worker.postMessage({ name, values, size: this.#listener.size() });
      if (this.#waiting.push(resolve) === 1) this.#listener.busy(true);
    });
  }

  /** Stops the calls made so far. */
  stop() {
    if (!this.#waiting.length) return;
    if (!this.#hasSupervisor) return this.#lose(null);
    this.#worker?.postMessage("stop");
    this.#deadline ||= window.setTimeout(() => this.#lose(null), GRACE);
  }

  /** @param {Message | Outcome} message */
  #receive(message) {
    clearTimeout(this.#startDeadline);
    if (message.type === "crashed") return this.#lose(message.cause);
    if (message.type !== "done") return this.#listener.receive(message);
    this.#waiting.shift()?.(message.result);
    this.#settle();
  }

  #settle() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (!this.#waiting.length) this.#listener.busy(false);
  }

  #end() {
    clearTimeout(this.#startDeadline);
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    [this.#worker, this.#waiting] = [undefined, []];
    this.#settle();
  }

  /** @param {string | null} cause */
  #lose(cause) {
    this.#end();
    this.#listener.lost(cause);
  }
}
