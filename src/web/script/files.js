// Files in, by the picker or a drop, and files out, as downloads.

import { find, html } from "viewer/dom.js";

/** Chromium drops downloads that come faster than ten in a second. */
const GAP = 150;

const picker = find("#picker", HTMLInputElement);
let downloads = Promise.resolve();

/** @param {(files: File[]) => void} open */
export function connectFiles(open) {
  find("#open", HTMLElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) open([...picker.files]);
    // Or the same file, once edited, could not be picked again.
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files]);
    });
  }
}

/** @param {Download} file */
export function download({ name, bytes }) {
  downloads = downloads.then(() => {
    // Any more telling type would let the browser add an ending of its own to the name.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return new Promise((resolve) => setTimeout(resolve, GAP));
  });
}
