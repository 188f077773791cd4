// Runs the interpreter, one call at a time. It follows wasm-bindgen's script in one file, and is no module.

/** Milliseconds between two looks at the flag. */
const LOOK_EVERY = 150;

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
  download: (/** @type {string} */ name, /** @type {string} */ text) => postMessage({ type: "download", name, text }),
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

/** @param {string} packed gzip in base 64 */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {File} file */
async function addFile(file) {
  if (!interpreter.admits(file.name, file.size)) return [];
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes) interpreter.addFile(file.name, new Uint8Array(bytes));
  else postMessage({ type: "note", text: `${file.name} cannot be read. If it is a folder, open the files in it.` });
  return bytes ? [file.name] : [];
}

/** @type {Requests} */
const requests = {
  async start({ wasm, journal, lesson, progress, link, asJson }) {
    await wasm_bindgen({ module_or_path: await unpack(wasm) });
    interpreter = new wasm_bindgen.Prompt(journal, progress, asJson);
    interpreter.fit(...call.size);
    const followed = link !== "" && interpreter.follow(link);
    // Stopping a link must not stop the way back into a lesson.
    [stopped, nextLook] = [false, Infinity];
    if (!followed) interpreter.greet(lesson);
    return followed;
  },
  enter: (typed) => interpreter.enter(typed),
  open: async (files) => interpreter.open((await Promise.all(files.map(addFile))).flat()),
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
