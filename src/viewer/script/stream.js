// The live view's source: the server's events, over a connection that may come and go.

/** The server speaks every 5 seconds at least, so a connection that is silent for this long is dead. */
const SILENCE = 12_000;
/** Milliseconds before each new try. When these run out the view is called ended, but the tries go on. */
const RETRIES = [250, 1000, 2000, 3000, 4000];
const LAST_RESORT = 5000;

/** @import { Player } from "viewer/player.js" */

/** @param {Player} player */
export function stream(player) {
  /** The id of the last event, so that a new connection goes on from there. */
  let last = "";
  let failures = 0;

  function connect() {
    const server = new EventSource(last ? `events?after=${last}` : "events");
    let watchdog = setTimeout(retry, SILENCE);

    function hangUp() {
      clearTimeout(watchdog);
      server.close();
    }

    function noteLife() {
      clearTimeout(watchdog);
      watchdog = setTimeout(retry, SILENCE);
      failures = 0;
      player.setConnection("open");
    }

    async function retry() {
      const refused = server.readyState === EventSource.CLOSED;
      hangUp();
      if (refused && (await isForgotten())) return player.setConnection("ended");
      player.setConnection(failures < RETRIES.length ? "lost" : "ended");
      setTimeout(connect, RETRIES[failures++] ?? LAST_RESORT);
    }

    server.addEventListener("message", ({ data, lastEventId }) => {
      noteLife();
      last = lastEventId;
      player.receive(JSON.parse(data));
    });
    server.addEventListener("alive", noteLife);
    server.addEventListener("error", retry);
    server.addEventListener("end", () => {
      hangUp();
      player.setConnection("ended");
    });
  }

  connect();
}

/** Whether a later `watch` has the port. Its secret is another, so this address will never work again. */
async function isForgotten() {
  const answer = await fetch(".", { signal: AbortSignal.timeout(SILENCE) }).catch(() => null);
  return answer?.status === 404;
}
