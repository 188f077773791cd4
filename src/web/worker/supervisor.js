// Stands between the page and the interpreter's worker, to let long work be stopped gently.
//
// A busy worker hears no messages, and a page opened from a file can share no memory with it. But it can
// see, without waiting, whether the address of an empty blob has been revoked by another thread of its
// origin. A file shares its origin with no worker. This one, started from a `data:` address, does.

const blobAddress = (text = "") => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
const flags = { current: blobAddress(), control: blobAddress() };

/** @param {string} script */
function startWorker(script) {
  const address = blobAddress(script);
  const policy = Reflect.get(self, "trustedTypes")?.createPolicy("worker", { createScriptURL: () => address });
  worker = new Worker(policy?.createScriptURL("") ?? address);
  worker.onmessage = ({ data }) => postMessage(data);
}

// The first message is the worker's script.
addEventListener("message", ({ data }) => {
  if (!worker) return startWorker(data);
  if (data !== "stop") return worker.postMessage({ ...data, flags });
  URL.revokeObjectURL(flags.current);
  flags.current = blobAddress();
});
