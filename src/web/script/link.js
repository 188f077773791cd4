// Commands in the fragment of an address. The interpreter judges them.

import { note, print } from "web/log.js";

/** Takes the commands out of the address, so that a reload does not play them again. */
export function takeLink() {
  // A link at the end of a sentence is often copied with the full stop.
  const fragment = location.hash.slice(1).replace(/\.$/, "");
  if (fragment) history.replaceState(null, "", location.href.split("#")[0]);
  // This decodes `+`, and never fails on a stray `%`.
  return new URLSearchParams(`link=${fragment.replaceAll("&", "%26")}`).get("link") ?? "";
}

/** The commands with which a course's own copy of the page opens. A reload goes on with the game. */
export function courseLink() {
  const [visit] = performance.getEntriesByType("navigation");
  const isFresh = visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
  return (isFresh && document.querySelector("meta[name=opening]")?.getAttribute("content")) || "";
}

/** @param {string} commands */
export async function offerLink(commands) {
  // Mail programs cut a last full stop off, but a grid may end in one.
  const fragment = String(new URLSearchParams({ link: commands })).slice("link=".length).replace(/\.$/, "%2E");
  const address = `${location.href.split("#")[0]}#${fragment}`;
  print({ lines: [{ part: "notice", spans: [["address", address]] }], commands: {} });
  const copied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
  const advice = " To share it, replace the part before the # with the address where others open this page.";
  const reach = location.protocol === "file:" ? advice : "";
  note(`${copied ? "this link is on the clipboard" : "copy this link"}.${reach}`);
}
