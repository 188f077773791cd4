// The commands that only More offers.

import assert from "node:assert/strict";
import { PHONE, says, visit } from "./visitor.js";

visit("an ant is dismissed, and the rest is played for the visitor", PHONE, async (visitor) => {
  const tab = await visitor.open();
  await tab.type("new ants hordes S Z; recruit army, fire");
  says(await tab.tap("Dismiss army", true), "Colony: fire.");
  const offered = await tab.lit("#menu");
  assert.deepEqual([offered.includes("Dismiss army"), offered.includes("Dismiss fire")], [false, true]);
  says(await tab.tap("Autoplay", true), "The score is 100.");
  assert(!(await tab.lit("#menu")).includes("Autoplay"));
  says(await tab.tap("Undo"), "Took back autoplay");
  says(await tab.tap("All rules", true), "Rules of the battle");
  says(await tab.type("skirmish test hand-ins"), "needs the installed program");
});
