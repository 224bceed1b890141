// Starts the worker that runs Python, and turns its replies into promises.

import { build, cachePrefix, singleFile } from "../build.js";
import { findAll } from "../dom.js";

/** @import { Reply, Request } from "../protocol.js" */
/** @typedef {(request: Request) => Promise<Reply>} Ask */
/** @typedef {(fraction: number, text: string) => void} Progress */

/** @param {Progress} progress @returns {Promise<Ask>} */
export async function startEngine(progress) {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has no WebAssembly.");
  try {
    return await start(progress, true);
  } catch (error) {
    if (error instanceof Error && error.cause === "snapshot") return start(progress, false);
    throw error;
  }
}

/** @param {Progress} progress @param {boolean} quick @returns {Promise<Ask>} */
async function start(progress, quick) {
  const { url, bytes } = singleFile ? await unpack() : { url: build.files.worker.url, bytes: {} };
  const worker = new Worker(url);
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void}} */
  let waiting;
  const answer = () =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  worker.onmessage = ({ data }) => {
    if (data.progress) progress(data.progress, data.text);
    else if (data.error) waiting.reject(new Error(data.error, { cause: data.cause }));
    else waiting.resolve(data.reply);
  };
  worker.onerror = (event) =>
    waiting.reject(new Error(event.message ?? "The engine’s script could not be loaded."));
  const cache = singleFile ? null : cachePrefix + build.runtime;
  worker.postMessage({ files: build.files, base: document.baseURI, bytes, cache, quick });
  try {
    document.body.dataset.start = await answer();
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return async (request) => {
    worker.postMessage(JSON.stringify(request));
    return JSON.parse(await answer());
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
  const scripts = [bytes.glue, "\n;", bytes.loader, "\n;", bytes.worker];
  return { url: URL.createObjectURL(new Blob(scripts, { type: "text/javascript" })), bytes };
}
