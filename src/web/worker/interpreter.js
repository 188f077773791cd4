// Runs the interpreter, one call at a time. It follows wasm-bindgen's script in one file, and is no module.

/** Milliseconds between two looks at the flag. */
const LOOK_EVERY = 150;
/** Of files that are opened together. A browser stores about 5 MB, and games need it more. */
const MOST_BYTES_KEPT = 500_000;

/** @type {Interpreter} */
let interpreter;
/** @type {Call} */
let call;
let nextLook = 0;
let stopped = false;

/** `supervisor.js` says why. @param {string} address */
function isRevoked(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

/** What `javascript.rs` imports. */
const host = {
  post: (/** @type {string} */ message) => postMessage(message),
  /** @type {(name: string, bytes: Uint8Array) => void} */
  download: (name, bytes) => postMessage({ type: "download", name, bytes }),
  isStopped() {
    if (call.flags && performance.now() > nextLook) {
      // If the control fails too, the browser allows no looking, and the page will have to end us.
      const revoked = isRevoked(call.flags.current);
      stopped = revoked && !isRevoked(call.flags.control);
      nextLook = revoked ? Infinity : performance.now() + LOOK_EVERY;
    }
    return stopped;
  },
};
Object.assign(globalThis, { host });

/** Each character stands for a byte. @param {string} text */
const bytesOf = (text) => new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));

/** @param {string} packed gzip in base 64 */
function unpack(packed) {
  const stream = new Blob([bytesOf(atob(packed))]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {File | KeptFile} file */
async function read(file) {
  if (Array.isArray(file)) return [{ name: file[0], bytes: bytesOf(file[1]) }];
  const { name, size } = file;
  if (!interpreter.admits(name, size)) return [];
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) postMessage({ type: "note", text: `${name} cannot be read. If it is a folder, open the files in it.` });
  return buffer ? [{ name, bytes: new Uint8Array(buffer) }] : [];
}

/** @param {{ name: string, bytes: Uint8Array }[]} files */
function keep(files) {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size > MOST_BYTES_KEPT) {
    postMessage({ type: "note", text: "these files are too large to keep. Open them again next time." });
  } else if (size > 0) {
    const text = (/** @type {Uint8Array} */ bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    postMessage({ type: "opened", files: files.map(({ name, bytes }) => [name, text(bytes)]) });
  }
}

/** @type {Requests} */
const requests = {
  async start({ wasm, journal, wayBack, files, progress, link, asJson }) {
    await wasm_bindgen({ module_or_path: await unpack(wasm) });
    interpreter = new wasm_bindgen.Prompt(journal, progress, asJson);
    interpreter.fit(...call.size);
    for (const together of files) {
      for (const [name, bytes] of together) interpreter.addFile(name, bytesOf(bytes));
      interpreter.recall();
    }
    const followed = link !== "" && interpreter.follow(link);
    // Stopping a link must not stop the way back into a lesson.
    [stopped, nextLook] = [false, Infinity];
    if (!followed) interpreter.greet(wayBack);
  },
  enter: (typed) => interpreter.enter(typed),
  async open(chosen) {
    const files = (await Promise.all(chosen.map(read))).flat();
    keep(files);
    for (const { name, bytes } of files) interpreter.addFile(name, bytes);
    interpreter.open();
  },
  link: () => interpreter.link(),
  assist: (before, after, recalled) => JSON.parse(interpreter.assist(before, after, recalled)),
};

/** @param {Call} next */
async function answer(next) {
  [call, stopped, nextLook] = [next, false, performance.now() + LOOK_EVERY];
  try {
    interpreter?.fit(...call.size);
    postMessage({ type: "done", result: await Reflect.apply(requests[call.name], null, call.values) });
  } catch (error) {
    postMessage({ type: "crashed", cause: String(error) });
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => (queue = queue.then(() => answer(data))));
