// The worker that runs Python. Its `name` is JSON that says where its files are (see launch.js).
// The page's first message says that the page is listening, and each later message is a request.
//
// There are three ways to start. If one fails, the page tries the next in a new worker.
//   snapshot  restore Pyodide's memory as an earlier visit left it, with the engine imported
//   wheel     boot Pyodide, import the engine straight from its wheel, and take that snapshot
//   micropip  boot Pyodide with a larger library, and have micropip install the wheel

import { later } from "../language.js";
import { DownloadError, getFiles } from "./downloads.js";
import { readSnapshot, writeSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Start
 * @property {object} device some of the page's `navigator`
 * @property {Record<string, import("./downloads.js").File>} files
 * @property {string} version of the app, to which a snapshot belongs
 * @property {string} base
 * @property {string | null} cache the name of the runtime's cache
 * @property {string} way
 */

/** Pyodide's loader adds `loadPyodide` to the worker's globals. @type {any} */
const globals = self;
/** @type {Start} */
const start = JSON.parse(self.name);
/**
 * Any files that the page supplies. Until they come, nothing is answered, and nothing is downloaded:
 * the page's own files go first.
 * @type {Promise<Record<string, ArrayBuffer>>}
 */
const supplied = new Promise((resolve) => {
  self.onmessage = ({ data }) => resolve(data);
});

// Pyodide avoids a crash on iPads, which it tells from Macs by a value that only the page has.
for (const [name, value] of Object.entries(start.device))
  Object.defineProperty(navigator, name, { value });

/** @param {unknown} error @param {string} [next] the way to try instead */
async function fail(error, next) {
  await supplied;
  const text = error instanceof Error ? error.message : JSON.stringify(error);
  // An error with slots is one of our sentences. Any other is in the browser's words, or Python's.
  const slots = error instanceof DownloadError ? error.slots : undefined;
  const lastLine = text.trim().split("\n").at(-1);
  const failure = lastLine
    ? { error: lastLine, slots }
    : { error: later("Unknown error."), slots: {} };
  self.postMessage({ ...failure, next });
}

/** @param {number} fraction */
function showDownload(fraction) {
  // Translators: the dealer is the program that plays, which is being downloaded.
  const text = fraction < 1 ? later("Fetching the dealer…") : later("Waking the dealer…");
  self.postMessage({ progress: 0.8 * fraction, text });
}

async function main() {
  let { way } = start;
  try {
    const cache = await openCache();
    const key = new URL(`snapshot?${start.version} ${navigator.userAgent}`, start.base).href;
    const { bytes, keep } = getFiles(filesFor(way), cache, supplied, showDownload);
    // Each part is got ready as soon as it is there.
    const [module, memory, library, lock, wheel] = await Promise.all([
      bytes.wasm.then((wasm) => WebAssembly.compile(wasm)),
      cache && way === "snapshot" ? readSnapshot(cache, key) : null,
      bytes.stdlib,
      bytes.lock,
      bytes.engine,
      Promise.all([bytes.glue, bytes.loader]).then(runScripts),
    ]);
    if (way === "snapshot" && !memory) way = "wheel";
    keep();
    const pyodide = await boot(module, library, lock, memory);
    globals.pyodide = pyodide; // for the console, and for measuring memory
    if (!memory) await importEngine(pyodide, wheel, way);
    const fresh = cache && way === "wheel" ? takeSnapshot(pyodide) : null;
    await supplied;
    answerRequests(pyodide);
    self.postMessage({ reply: way });
    if (cache && fresh) setTimeout(() => writeSnapshot(cache, key, fresh).catch(() => {}), 200);
  } catch (error) {
    fail(error, nextWay(way, error));
  }
}

/** @param {string} way @param {unknown} error */
function nextWay(way, error) {
  if (error instanceof DownloadError) return undefined;
  if (way === "snapshot") return "wheel";
  // The single file has no cache, and does not carry micropip.
  return way === "wheel" && start.cache ? "micropip" : undefined;
}

async function openCache() {
  if (!start.cache || !self.caches) return null;
  return caches.open(start.cache).catch(() => null);
}

/** @param {string} way */
function filesFor(way) {
  const { glue, loader, wasm, stdlib, micropip, lock, engine } = start.files;
  const library = way === "micropip" ? micropip : stdlib;
  const files = { glue, loader, wasm, stdlib: library, lock, engine };
  for (const file of Object.values(files)) file.url = new URL(file.url, start.base).href;
  return files;
}

/** In the single file, they are already part of this worker. @param {ArrayBuffer[]} scripts */
function runScripts([glue, loader]) {
  if (globals.loadPyodide) return;
  importScripts(URL.createObjectURL(new Blob([glue, "\n;", loader], { type: "text/javascript" })));
}

/** @param {any} pyodide */
function answerRequests(pyodide) {
  const handle = pyodide.globals.get("open_door")();
  self.onmessage = ({ data }) => {
    try {
      self.postMessage({ reply: handle(new TextEncoder().encode(data)) });
    } catch (error) {
      fail(error);
    }
  };
}

/**
 * Pyodide is handed what we have, in place of what it would fetch.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @param {ArrayBuffer} lock
 * @param {Uint8Array | null} memory
 */
function boot(module, library, lock, memory) {
  globals.fetch = async (/** @type {URL} */ url) =>
    new Response(String(url).endsWith(".wasm") ? null : library);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject); // Pyodide would only log it, and then wait for ever
      return { instance: await instance, module };
    };
    const options = {
      indexURL: new URL("./", start.base).href,
      lockFileContents: new TextDecoder().decode(lock),
      packageBaseUrl: new URL("./", start.base).href,
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    };
    globals.loadPyodide(options).then(resolve, reject);
  });
}

/**
 * Imports the engine, and defines `open_door`, which is all that a restored start has to call. A
 * snapshot holds no files, so that writes out the wheel, where the engine reads its tables.
 * @param {any} pyodide @param {ArrayBuffer} bytes @param {string} way
 */
async function importEngine(pyodide, bytes, way) {
  self.postMessage({ progress: 0.9, text: later("Shuffling…") });
  const name = start.files.engine.url.split("/").at(-1);
  pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  pyodide.runPython(`
    import _bz2, pathlib, sys
    file = pathlib.Path("/tmp/${name}")
    wheel = file.read_bytes()
    if file.suffix == ".bz2":
        file, wheel = file.with_suffix(""), _bz2.BZ2Decompressor().decompress(wheel)
        file.write_bytes(wheel)`);
  if (way === "wheel") pyodide.runPython("sys.path.append(str(file))");
  else
    await pyodide.runPythonAsync(
      `import micropip; await micropip.install(f"emfs:{file}", deps=False)`,
    );
  // A request goes in as bytes, since Pyodide copies a string one letter at a time.
  pyodide.runPython(`
    from lucie._page import Door

    def open_door():
        file.write_bytes(wheel)
        door = Door()
        return lambda request: door.handle(request.to_bytes())`);
}

/** Snapshots are an experimental part of Pyodide, so we can do without. @param {any} pyodide */
function takeSnapshot(pyodide) {
  try {
    return /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  } catch {
    return null;
  }
}

main();
