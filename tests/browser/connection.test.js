// The live view outlasts a broken connection, and knows when it is really over.

import assert from "node:assert/strict";
import { Forwarder } from "./forwarder.js";
import { eventually, scenario } from "./harness.js";
import { EXAMPLE, MELEE, restsOn, says, shows } from "./picture.js";

/** Opens the live view of a game that has had one fight, through a tunnel. */
async function watchThroughTunnel(game) {
  game.excused = /Failed to load resource/;
  const { url } = await game.type(...EXAMPLE, "step", "watch");
  const tunnel = new Forwarder(url);
  return { tunnel, page: await game.open(await tunnel.start()), port: new URL(url).port };
}

scenario("after a cut the view catches up with whatever it missed", async (game) => {
  const { tunnel, page } = await watchThroughTunnel(game);
  for (const missed of [["step 2"], ["back 2"], ["back", "step"], [MELEE, "step"]]) {
    tunnel.cut();
    await says(page, "#status", "Reconnecting");
    await game.type(...missed);
    tunnel.open = true;
    await shows(page, await game.state());
    await says(page, "#status", "Live");
  }
});

scenario("a paused view keeps its place across a cut", async (game) => {
  const { tunnel, page } = await watchThroughTunnel(game);
  await page.keyboard.press("Home");
  tunnel.cut();
  await says(page, "#status", "Reconnecting");
  tunnel.open = true;
  await says(page, "#status", "Paused");
  await restsOn(page, 0);
  assert(await page.isHidden("#behind"));
});

scenario("an idle connection is kept alive, and one that falls silent is replaced", async (game) => {
  const { tunnel, page } = await watchThroughTunnel(game);
  await eventually(() => assert.match(tunnel.carried, /event: alive/));
  tunnel.stall();
  await game.type("step");
  await shows(page, await game.state());
  assert.match(tunnel.carried, /text\/event-stream.*text\/event-stream/s);
});

scenario("a view that is given up for lost comes back if it can", async (game) => {
  const { tunnel, page } = await watchThroughTunnel(game);
  tunnel.cut();
  await says(page, "#status", "Ended");
  await game.type("step");
  tunnel.open = true;
  await shows(page, await game.state());
  await says(page, "#status", "Live");
});

scenario("an old address ends the view, and a reload says how to get the new one", async (game) => {
  const { tunnel, page, port } = await watchThroughTunnel(game);
  tunnel.cut();
  await game.type("watch off", `watch ${port}`);
  tunnel.open = true;
  await says(page, "#status", "Ended");
  assert.match(tunnel.carried, /404 Not Found/);
  assert.equal((await page.reload()).status(), 404);
  assert.match(await page.innerText("body"), /Type `watch`/);
});
