// Gets the files that the engine starts from: out of a cache, from the page, or from the host.

import { later } from "../language.js";

/**
 * @typedef {object} File
 * @property {string} url
 * @property {number} size in bytes, as it is on the host
 * @property {string} hash of those bytes
 * @property {number} [unpacked] if the build has gzipped it, the size that it unpacks to
 */

const download = self.fetch.bind(self); // the worker later gives Pyodide a `fetch` of its own
const REPORT_EVERY = 100; // ms, since each report has the page drawn again

/** A file is missing or damaged, so the worker's other ways of starting would fail too. */
export class DownloadError extends Error {
  /** The page has the catalogue, so it fills the slots. @param {string} sentence @param {Record<string, string | number>} slots */
  constructor(sentence, slots) {
    super(sentence);
    this.slots = slots;
  }
}

/** @param {BufferSource} bytes */
async function hashOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @param {ReadableStream<BufferSource>} stream */
const gunzip = (stream) =>
  new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** A gzipped file is also cached unpacked, so that later visits do not unpack it again. @param {File} file */
const readyUrl = ({ url, unpacked }) => (unpacked ? `${url}?unpacked` : url);

/**
 * Returns the file both as the host sent it, and ready for use.
 * @param {File} file @param {RequestCache} cache @param {(bytes: number) => void} arrived
 */
async function fetchWhole({ url, size, hash, unpacked }, cache, arrived) {
  const file = url.slice(url.lastIndexOf("/") + 1);
  const response = await download(url, { cache }).catch(() => null);
  if (!response)
    throw new DownloadError(later("{file} could not be downloaded. Check your connection."), {
      file,
    });
  if (!response.ok || !response.body)
    throw new DownloadError(later("{file} could not be downloaded (HTTP {status})."), {
      file,
      status: response.status,
    });
  const broken = new DownloadError(later("{file} could not be downloaded whole."), { file });
  const whole = new Uint8Array(size);
  const [body, copy] = unpacked ? response.body.tee() : [response.body];
  const unpacking = copy && gunzip(copy).catch(() => null); // while the rest is still arriving
  const reader = body.getReader();
  let length = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      whole.set(part.value, length);
      length += part.value.length;
      arrived(length);
    }
  } catch {
    throw broken;
  }
  // Over plain HTTP there is no hashing, but no cache either.
  if (length !== size || (isSecureContext && (await hashOf(whole)) !== hash)) throw broken;
  const ready = unpacking ? await unpacking : whole.buffer;
  if (!ready) throw broken;
  return { sent: whole.buffer, ready };
}

/**
 * @param {Record<string, File>} files by role, each with its whole address
 * @param {Cache | null} cache the runtime's
 * @param {Promise<Record<string, ArrayBuffer>>} supplied by the page; no download starts before it
 * @param {(fraction: number) => void} progress
 */
export function getFiles(files, cache, supplied, progress) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  /** @type {Record<string, number>} */
  const received = {};
  /** @type {Map<string, ArrayBuffer>} */
  const downloaded = new Map();
  let reported = -Infinity;

  /** @param {string} role @param {number} length */
  function report(role, length) {
    received[role] = length;
    if (length < files[role].size && performance.now() < reported + REPORT_EVERY) return;
    reported = performance.now();
    progress(Object.values(received).reduce((sum, each) => sum + each) / total);
  }

  /** @param {File} file */
  async function kept(file) {
    if (!cache) return null;
    return (await caches.match(readyUrl(file)))?.arrayBuffer();
  }

  /** @param {string} role */
  async function get(role) {
    const file = files[role];
    const held = (await kept(file).catch(() => null)) ?? (await supplied)[role];
    if (held && held.byteLength === (file.unpacked ?? file.size)) {
      received[role] = file.size;
      return held;
    }
    const from = (/** @type {RequestCache} */ mode) =>
      fetchWhole(file, mode, (length) => report(role, length));
    // The browser's own cache may hold a bad copy, so the second try goes past it.
    const { sent, ready } = await from("default").catch(() => from("reload"));
    if (role !== "engine") downloaded.set(file.url, sent).set(readyUrl(file), ready);
    return ready;
  }

  return {
    bytes: Object.fromEntries(Object.keys(files).map((role) => [role, get(role)])),
    /** Leave the runtime where the service worker looks, so that it is not downloaded twice. */
    async keep() {
      const puts = [...downloaded].map(([url, bytes]) => cache?.put(url, new Response(bytes)));
      downloaded.clear();
      await Promise.allSettled(puts);
    },
  };
}
