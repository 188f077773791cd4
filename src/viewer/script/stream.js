// The live view's source: the server's events, over a connection that may come and go.

/** The server speaks every 5 seconds at least, so a connection that is silent for this long is dead. */
const SILENCE = 12_000;
/** Milliseconds before each new try. When these run out the view is called ended, but the tries go on. */
const RETRIES = [250, 1000, 2000, 3000, 4000];
const LAST_RESORT = 5000;

/** @param {Audience} audience */
export function stream(audience) {
  /** The server's mark for what has been heard, so that a new connection goes on from there. */
  let heard = "";
  let failures = 0;

  function connect() {
    const server = new EventSource(heard ? `events?heard=${heard}` : "events");
    let watchdog = setTimeout(retry, SILENCE);

    function hangUp() {
      clearTimeout(watchdog);
      server.close();
    }

    function noteLife() {
      clearTimeout(watchdog);
      watchdog = setTimeout(retry, SILENCE);
      failures = 0;
      audience.setLink("open");
    }

    async function retry() {
      const refused = server.readyState === EventSource.CLOSED;
      hangUp();
      if (refused && (await isForgotten())) return audience.setLink("ended");
      audience.setLink(failures < RETRIES.length ? "lost" : "ended");
      setTimeout(connect, RETRIES[failures++] ?? LAST_RESORT);
    }

    server.addEventListener("message", ({ data, lastEventId }) => {
      noteLife();
      heard = lastEventId;
      audience.receive(JSON.parse(data));
    });
    server.addEventListener("alive", noteLife);
    server.addEventListener("error", retry);
    server.addEventListener("end", () => {
      hangUp();
      audience.setLink("ended");
    });
  }

  connect();
}

/** Whether a later `watch` has the port. Its secret is another, so this address will never work again. */
async function isForgotten() {
  const answer = await fetch(".", { signal: AbortSignal.timeout(SILENCE) }).catch(() => null);
  return answer?.status === 404;
}
