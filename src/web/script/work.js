// The bar of long work, and the ways to stop it.

import { find } from "viewer/dom.js";

/** Work that is over in fewer milliseconds is not worth a bar. */
const BRIEF = 300;

const band = find("#work", HTMLElement);
const bar = find("#work progress", HTMLProgressElement);
const text = find("#work-text", HTMLElement);
let timer = 0;

/** @param {() => void} stop */
export function connectWork(stop) {
  find("#stop", HTMLElement).addEventListener("click", stop);
  addEventListener("keydown", ({ key, ctrlKey }) => {
    const wouldCopy = String(getSelection()) !== "";
    if (ctrlKey && key === "c" && !wouldCopy && document.body.dataset.busy === "true") stop();
  });
}

/** @param {boolean} busy */
export function showBusy(busy) {
  clearTimeout(timer);
  document.body.dataset.busy = String(busy);
  band.hidden = true;
  bar.removeAttribute("value");
  text.textContent = "Working";
  if (busy) timer = window.setTimeout(() => (band.hidden = false), BRIEF);
}

/** @param {Working} progress */
export function showWork({ label, share, detail }) {
  bar.value = share;
  text.textContent = `${label}: ${detail}`;
}
