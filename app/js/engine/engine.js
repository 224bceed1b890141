// Starts the worker that runs Python, turns its replies into promises, and notices if it goes quiet.

import { build, singleFile } from "../build.js";
import { findAll } from "../dom.js";
import { say } from "../language.js";

/** @import { Reply, Request } from "../protocol.js" */
/** @typedef {(request: Request) => Promise<Reply>} Ask */
/**
 * @typedef {object} Watchers
 * @property {(fraction: number, text: string) => void} progress
 * @property {(stalled: boolean) => void} stalled
 */

/** Seconds of silence that count as a stall. Each piece of a download ends a silence. */
const PATIENCE = 20;

/** @param {Watchers} on @returns {Promise<Ask>} */
export async function startEngine(on) {
  if (typeof WebAssembly === "undefined") throw new Error(say("This browser has no WebAssembly."));
  return start(on, "snapshot");
}

/** @param {Watchers} on @param {string} way see worker.js @returns {Promise<Ask>} */
async function start(on, way) {
  const { url, bytes } = singleFile ? await unpack() : { url: build.files.worker.url, bytes: {} };
  /** From launch.js. @type {Worker} */
  const worker = Reflect.get(window, "takeWorker")(url, way);
  const ask = listen(worker, on);
  try {
    document.body.dataset.start = await ask(bytes);
  } catch (error) {
    worker.terminate();
    if (error instanceof Error && error.cause) return start(on, String(error.cause));
    throw error;
  }
  return async (request) => JSON.parse(await ask(JSON.stringify(request)));
}

/** Returns the function that sends a message and waits for its answer. @param {Worker} worker @param {Watchers} on */
function listen(worker, on) {
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  let waiting;
  let [silence, hasSpoken] = [0, false];
  worker.onmessage = ({ data }) => {
    hasSpoken = true;
    if (silence >= PATIENCE) on.stalled(false);
    silence = 0;
    if (data.progress) on.progress(data.progress, say(data.text));
    else if (data.error) {
      const reason = data.slots ? say(data.error, data.slots) : data.error;
      waiting?.reject(new Error(reason, { cause: data.next }));
    } else waiting?.resolve(data.reply);
  };
  worker.onerror = ({ message }) => {
    const reason = hasSpoken ? message : say("The engine’s script could not be downloaded whole.");
    waiting?.reject(new Error(reason));
  };

  return (/** @type {unknown} */ message) => {
    // Count ticks, not elapsed time, so that a phone that slept is not taken to have stalled.
    const watchdog = setInterval(() => {
      if (document.hidden) return;
      silence += 1;
      if (silence === PATIENCE) on.stalled(true);
    }, 1000);
    /** @type {Promise<string>} */
    const answer = new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
    worker.postMessage(message);
    return answer.finally(() => clearInterval(watchdog));
  };
}

/** A page opened from disk can fetch nothing, so its worker is made of the scripts it carries. */
async function unpack() {
  /** @type {Record<string, ArrayBuffer>} */
  const bytes = {};
  for (const element of findAll("[data-file]")) {
    const text = atob(element.textContent ?? "");
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    bytes[element.dataset.file ?? ""] = await new Response(stream).arrayBuffer();
  }
  const scripts = [bytes.worker, "\n;", bytes.glue, "\n;", bytes.loader];
  return { url: URL.createObjectURL(new Blob(scripts, { type: "text/javascript" })), bytes };
}
