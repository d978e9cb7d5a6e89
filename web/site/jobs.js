// The workers. The jobs of one queue take turns in one worker, which holds their cache.

import { download, files } from "./files.js";
import { deliverAnswer, failJob } from "./qiyuan.js";

/** @typedef {{id: number, name: string, request: Uint8Array<ArrayBuffer>, began?: number, report?: Uint8Array}} Job */
/** @typedef {{waiting: Job[], running?: Job, worker?: Worker, memory: number, isEnded: boolean}} Queue */
/**
 * @typedef {{kind: "ready"} | {kind: "report", answer: Uint8Array} | {kind: "written", path: string, file: File}
 *   | {kind: "answer", answer: Uint8Array, memory: number} | {kind: "failure", cause: string}} WorkerMessage
 */

/**
 * A busy worker reads no message, so the way to stop a job is to end its worker, and lose the cache. A job that has
 * run for less than this is given until then, because most end by themselves.
 */
const GRACE_MS = 50;
/** Each answer so far costs a frame, which a phone pays for with the search's time. */
const REPORT_MS = 250;
const MOST_IDLE = 2;
const MOST_STARTING = 2;
/** A worker's memory never shrinks, so one that has grown past this is not used again. */
const MOST_IDLE_BYTES = 80 << 20;

/** @type {Promise<WebAssembly.Module>} */
let module;
/** @type {Map<number, Queue>} */
const queues = new Map();
/** @type {Worker[]} */
const idle = [];
/** @type {Set<Worker>} */
const starting = new Set();
let hasFailed = false;

/** @param {Promise<WebAssembly.Module>} compiled The first worker fetches its scripts meanwhile. */
export function setWorkerModule(compiled) {
  module = compiled;
  startWorker();
}

/**
 * @param {number} id
 * @param {number} queueId
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} request
 */
export function startJob(id, queueId, name, request) {
  const queue = queues.get(queueId) ?? { waiting: [], memory: 0, isEnded: false };
  queues.set(queueId, queue);
  queue.waiting.push({ id, name, request });
  hasFailed = false;
  dispatch();
}

/** @param {number} id */
export function cancelJob(id) {
  for (const queue of queues.values()) {
    queue.waiting = queue.waiting.filter((job) => job.id !== id);
    if (queue.running?.id !== id) continue;
    const [left, end] = [(queue.running.began ?? 0) + GRACE_MS - performance.now(), () => queue.running?.id === id && endWorker(queue)];
    if (left > 0) setTimeout(end, left);
    else end();
  }
}

/** @param {number} id of a queue that will have no more jobs */
export function endQueue(id) {
  const queue = queues.get(id);
  if (queue) queue.isEnded = true;
  dispatch();
}

function dispatch() {
  for (const [id, queue] of queues) {
    if (queue.isEnded && !queue.running) {
      queues.delete(id);
      release(queue);
    }
  }
  let unserved = 0;
  for (const queue of queues.values()) {
    if (queue.running || queue.waiting.length === 0) continue;
    queue.worker ??= idle.pop();
    if (queue.worker) {
      const job = /** @type {Job} */ (queue.waiting.shift());
      queue.running = { ...job, began: performance.now() };
      queue.worker.postMessage({ kind: "job", name: job.name, request: job.request, files }, [job.request.buffer]);
    } else {
      unserved += 1;
    }
  }
  // One is kept in reserve, so that a job seldom waits for a worker to start.
  while (!hasFailed && idle.length === 0 && starting.size < Math.min(unserved + 1, MOST_STARTING)) startWorker();
}

/** @param {Queue} queue */
function release({ worker, memory }) {
  if (worker && idle.length < MOST_IDLE && memory <= MOST_IDLE_BYTES) {
    worker.postMessage({ kind: "forget" });
    idle.push(worker);
  } else {
    worker?.terminate();
  }
}

/** @param {Queue} queue */
function endWorker(queue) {
  queue.worker?.terminate();
  queue.worker = queue.running = undefined;
  dispatch();
}

function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  starting.add(worker);
  worker.onmessage = ({ data }) => receive(worker, data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive(worker, { kind: "failure", cause: event.message ?? "worker.js" });
  };
  module.then((compiled) => worker.postMessage({ kind: "start", module: compiled }), () => {});
}

/**
 * @param {Worker} worker
 * @param {WorkerMessage} message
 */
function receive(worker, message) {
  if (starting.delete(worker)) return message.kind === "failure" ? failToStart(worker, message.cause) : addReady(worker);
  const queue = [...queues.values()].find((each) => each.worker === worker);
  if (!queue?.running) return;
  const { id } = queue.running;
  switch (message.kind) {
    case "written":
      return download(message.path, message.file);
    case "report":
      return report(queue, queue.running, message.answer);
    case "answer":
      Object.assign(queue, { running: undefined, memory: message.memory });
      deliverAnswer(id, message.answer, true);
      return dispatch();
    case "failure":
      endWorker(queue);
      return failJob(id, message.cause);
  }
}

/**
 * @param {Queue} queue
 * @param {Job} job
 * @param {Uint8Array} answer so far, which replaces one that is still waiting
 */
function report(queue, job, answer) {
  const deliver = () => {
    if (queue.running === job && job.report) deliverAnswer(job.id, job.report, false);
    job.report = undefined;
  };
  if (!job.report) setTimeout(deliver, REPORT_MS);
  job.report = answer;
}

/** @param {Worker} worker */
function addReady(worker) {
  idle.push(worker);
  dispatch();
}

/**
 * Trying again at once would never end, so the jobs that waited for it fail, and the next one tries again.
 * @param {Worker} worker
 * @param {string} cause
 */
function failToStart(worker, cause) {
  worker.terminate();
  const unserved = [...queues.values()].filter((queue) => !queue.worker);
  hasFailed = true;
  for (const job of unserved.flatMap((queue) => queue.waiting.splice(0))) failJob(job.id, cause);
}
