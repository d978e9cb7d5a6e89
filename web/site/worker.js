// A worker: it runs the jobs that the page sends, one at a time.

import { setFiles } from "./files.js";
import { reportFailure } from "./in-worker.js";
import { forgetLibrary, withLibrary } from "./library.js";
import instantiate, { JobServer } from "./qiyuan.js";

/** @type {WebAssembly.Memory} */
let memory;
/** @type {JobServer} */
let server;

/**
 * @param {{kind: "start", module: WebAssembly.Module} | {kind: "forget"}
 *   | {kind: "job", name: string, request: Uint8Array, files: Map<string, File>}} message
 */
async function serve(message) {
  switch (message.kind) {
    case "start":
      ({ memory } = await instantiate({ module_or_path: message.module }));
      server = JobServer.forQueue();
      return postMessage({ kind: "ready" });
    case "forget":
      server.free();
      forgetLibrary();
      server = JobServer.forQueue();
      return;
    case "job": {
      setFiles(message.files);
      const job = () => server.serve(message.name, message.request);
      const answer = server.usesLibrary(message.name) ? await withLibrary(server, job) : job();
      return postMessage({ kind: "answer", answer, memory: memory.buffer.byteLength }, { transfer: [answer.buffer] });
    }
  }
}

onmessage = ({ data }) => serve(data).catch((cause) => reportFailure(String(cause)));
