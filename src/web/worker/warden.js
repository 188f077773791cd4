// Stands between the page and the interpreter's worker, to let long work be stopped gently.
//
// A busy worker hears no messages, and a page opened from a file can share no memory with it. But it can
// see, without waiting, whether the address of an empty blob has been revoked by another thread of its
// origin. A file shares its origin with no worker. This one, started from a `data:` address, does.

const blobAddress = (text = "") => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let ward;
const flags = { current: blobAddress(), control: blobAddress() };

/** @param {string} script */
function startWard(script) {
  const address = blobAddress(script);
  const policy = Reflect.get(self, "trustedTypes")?.createPolicy("worker", { createScriptURL: () => address });
  ward = new Worker(policy?.createScriptURL("") ?? address);
  ward.onmessage = ({ data }) => postMessage(data);
}

// The first message is the ward's script.
addEventListener("message", ({ data }) => {
  if (!ward) return startWard(data);
  if (data !== "stop") return ward.postMessage({ ...data, flags });
  URL.revokeObjectURL(flags.current);
  flags.current = blobAddress();
});
