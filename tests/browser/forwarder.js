// A tunnel on loopback between the browser and the program, which a test can break.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Forwarder {
  /** Whether new connections get through. */
  open = true;
  /** All that the program has sent. */
  carried = "";
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #server = createServer((near) => this.#carry(near));
  #target;

  /** @param {string} url the live view's address */
  constructor(url) {
    this.#target = new URL(url);
  }

  /** @returns {Promise<string>} the view's address through the tunnel */
  async start() {
    await once(this.#server.listen(0, "127.0.0.1").unref(), "listening");
    return `http://127.0.0.1:${this.#server.address().port}${this.#target.pathname}`;
  }

  /** Breaks every connection, and lets no new one through. */
  cut() {
    this.open = false;
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Leaves the connections open but carries nothing more on them, as a sleeping laptop would. */
  stall() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  /** @param {import("node:net").Socket} near */
  #carry(near) {
    if (!this.open) return void near.destroy();
    const far = connect(Number(this.#target.port), this.#target.hostname);
    far.on("data", (data) => (this.carried += data));
    for (const [one, other] of [[near, far], [far, near]]) {
      this.#sockets.add(one.unref());
      one.on("error", () => other.destroy()).pipe(other);
    }
  }
}
