// What a running job can ask of its worker.

/** @param {Uint8Array} answer so far */
export function reportAnswer(answer) {
  postMessage({ kind: "report", answer });
}

/** @param {string} cause */
export function reportFailure(cause) {
  postMessage({ kind: "failure", cause });
}

/**
 * For a file that only some jobs need. A job cannot await, so this blocks.
 * @param {string} name
 */
export function fetchNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  return new Uint8Array(request.response);
}
