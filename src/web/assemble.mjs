// Makes one file of the viewer's page, the prompt's parts and the interpreter. `build` calls it.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { gzipSync } from "node:zlib";

const [work, destination] = process.argv.slice(2);
const own = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url), "utf8");

const wasm = readFileSync(join(work, "skirmish_bg.wasm"));
const glue = readFileSync(join(work, "skirmish.js"), "utf8");

// The interpreter holds the viewer, for its replays, so we ask it rather than put that together again.
const bindings = runInThisContext(`${glue}; wasm_bindgen`);
bindings.initSync({ module: wasm });
let page = bindings.viewerPage();

/** @type {(mark: string, text: string) => void} */
function replace(mark, text) {
  const parts = page.split(mark);
  if (parts.length !== 2) throw new Error(`the viewer's page must have ${mark} just once`);
  page = parts.join(text);
}

/** JSON without `<`, the only character that could end the `<script>` around it. */
const inert = (/** @type {unknown} */ value) => JSON.stringify(value).replaceAll("<", "\\u003c");

const modules = readdirSync(new URL("script", import.meta.url))
  .filter((name) => name.endsWith(".js"))
  .map((name) => `"web/${name}":"data:text/javascript;charset=utf-8,${encodeURIComponent(own(`script/${name}`))}",`);
const backend = {
  supervisor: own("worker/supervisor.js"),
  script: glue + own("worker/interpreter.js"),
  wasm: gzipSync(wasm, { level: 9 }).toString("base64"),
};
const styles = ["layout", "console", "buttons"].map((name) => own(`style/${name}.css`));

replace("<!-- Skirmish transcript -->", "");
replace("initial-scale=1", "initial-scale=1, interactive-widget=resizes-content");
replace("script-src 'unsafe-inline'", "worker-src blob: data:; script-src 'wasm-unsafe-eval' 'unsafe-inline'");
replace("connect-src 'self'", "connect-src blob:");
replace("<style>", "<style>@layer viewer {");
replace("</style>", `}\n${styles.join("")}</style>`);
replace("</main>", `</main>\n${own("parts.html")}`);
replace(`{"imports":{`, `{"imports":{${modules.join("")}`);
replace(`import "viewer/main.js";</script>`, `import "web/main.js";</script>
  <script type="application/json" id="backend">${inert(backend)}</script>`);

writeFileSync(destination, page);
console.log(`${destination}: ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
