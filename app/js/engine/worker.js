// Runs Python. The first message says where its files are; each later one is a request.
//
// The ordinary start boots Pyodide, saves a snapshot of its memory, and has micropip install the
// engine's wheel. The quick start restores that snapshot and imports from the same wheel.

/**
 * @typedef {object} Start
 * @property {Record<string, {url: string, size: number}>} files
 * @property {string} base
 * @property {Record<string, ArrayBuffer>} bytes files that the page has supplied
 * @property {string | null} cache the name of the runtime's cache
 * @property {boolean} quick whether a snapshot may be tried
 */

/** Pyodide's loader adds `loadPyodide` to the worker's globals. @type {any} */
const globals = self;
const download = self.fetch.bind(self);

/** @param {unknown} error @param {string} [cause] */
function fail(error, cause) {
  const text = error instanceof Error ? error.message : JSON.stringify(error);
  self.postMessage({ error: text.trim().split("\n").at(-1) || "Unknown error.", cause });
}

self.onmessage = async (/** @type {MessageEvent<Start>} */ { data: start }) => {
  const cache = start.cache ? await self.caches?.open(start.cache).catch(() => null) : null;
  const key = new URL(`snapshot?${navigator.userAgent}`, start.base).href;
  const snapshot = cache && start.quick ? readSnapshot(cache, key) : null;
  try {
    const file = fetcher(start, cache);
    const pyodide = await boot(start, file, snapshot);
    globals.pyodide = pyodide; // for the console, and for measuring memory
    const restored = Boolean(await snapshot);
    const fresh = cache && !restored ? takeSnapshot(pyodide) : null;
    self.postMessage({ progress: 0.9, text: "Shuffling" });
    await install(pyodide, start, file, restored);
    const handle = pyodide.runPython("from lucie._page import Door; Door().handle");
    self.onmessage = ({ data }) => {
      try {
        self.postMessage({ reply: handle(data) });
      } catch (error) {
        fail(error);
      }
    };
    self.postMessage({ reply: restored ? "snapshot" : "micropip" });
    if (cache && fresh) setTimeout(() => writeSnapshot(cache, key, fresh).catch(() => {}), 200);
  } catch (error) {
    fail(error, (await snapshot) ? "snapshot" : undefined);
  }
};

/**
 * Gets each file once, reporting progress, and leaves the runtime's where the service worker looks.
 * @param {Start} start
 * @param {Cache | null | undefined} cache
 */
function fetcher({ files, base, bytes }, cache) {
  const total = files.wasm.size + files.stdlib.size + files.glue.size;
  /** @type {Record<string, Promise<ArrayBuffer>>} */
  const asked = {};
  let received = 0;

  /** @param {string} name */
  async function get(name) {
    const url = new URL(files[name].url, base);
    const problem = `${url.pathname.split("/").at(-1)} could not be downloaded`;
    const response = await download(url).catch(() => null);
    if (!response) throw new Error(`${problem}. Check your connection.`);
    if (!response.ok || !response.body) throw new Error(`${problem} (HTTP ${response.status}).`);
    const whole = new Uint8Array(files[name].size);
    const reader = response.body.getReader();
    let length = 0;
    try {
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        whole.set(part.value, length);
        length += part.value.length;
        received += part.value.length;
        const text = received < total ? "Fetching the cards" : "Waking the dealer";
        self.postMessage({ progress: 0.7 * Math.min(1, received / total), text });
      }
    } catch {
      length = -1;
    }
    if (length !== whole.length) throw new Error(`${problem} whole.`);
    if (cache && name !== "engine")
      cache
        .match(url)
        .then((found) => (found ? undefined : cache.put(url, new Response(whole))))
        .catch(() => {});
    return whole.buffer;
  }

  return (/** @type {string} */ name) => {
    asked[name] ??= bytes[name] ? Promise.resolve(bytes[name]) : get(name);
    asked[name].catch(() => {}); // whoever waits for it reports the failure
    return asked[name];
  };
}

/**
 * @param {Start} start
 * @param {(name: string) => Promise<ArrayBuffer>} file
 * @param {Promise<ArrayBuffer | null> | null} snapshot
 */
async function boot({ base }, file, snapshot) {
  const needed = Promise.all(["wasm", "stdlib", "engine", "lock"].map(file));
  needed.catch(() => {}); // reported below
  Promise.resolve(snapshot).then((found) => void (found || file("micropip")));
  if (!globals.loadPyodide) {
    const [glue, loader] = await Promise.all([file("glue"), file("loader")]);
    importScripts(
      URL.createObjectURL(new Blob([glue, "\n;", loader], { type: "text/javascript" })),
    );
  }
  const [wasm, stdlib, , lock] = await needed;
  const memory = await snapshot;
  globals.fetch = async (/** @type {URL} */ url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  return new Promise((resolve, reject) => {
    // Pyodide would only log a failure here, and then wait for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
    const options = {
      indexURL: new URL("./", base).href,
      lockFileContents: new TextDecoder().decode(lock),
      packageBaseUrl: new URL("./", base).href,
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    };
    globals.loadPyodide(options).then(resolve, reject);
  });
}

/**
 * @param {any} pyodide
 * @param {Start} start
 * @param {(name: string) => Promise<ArrayBuffer>} file
 * @param {boolean} restored
 */
async function install(pyodide, { files }, file, restored) {
  const wheel = `/tmp/${files.engine.url.split("/").at(-1)}`;
  pyodide.FS.writeFile(wheel, new Uint8Array(await file("engine")));
  if (restored) {
    pyodide.runPython(`import sys; sys.path.append("${wheel}")`);
    return;
  }
  pyodide.unpackArchive(await file("micropip"), "zip", { extractDir: "/micropip" });
  await pyodide.runPythonAsync(`
    import sys
    sys.path.append("/micropip")
    import micropip
    await micropip.install("emfs:${wheel}", deps=False)`);
}

/** Snapshots are an experimental part of Pyodide, so we can do without. @param {any} pyodide */
function takeSnapshot(pyodide) {
  try {
    pyodide.runPython("import json, unicodedata, urllib.parse, importlib.readers, encodings.cp437");
    return /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  } catch {
    return null;
  }
}

/** @param {BufferSource} bytes */
const digest = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-1", bytes)).join();

/** @param {Cache} cache @param {string} key @param {Uint8Array<ArrayBuffer>} bytes */
async function writeSnapshot(cache, key, bytes) {
  const headers = { Digest: await digest(bytes) };
  await cache.delete(key, { ignoreSearch: true }); // made by an older browser
  await cache.put(key, new Response(bytes, { headers }));
}

/** The snapshot, unless it is missing or damaged. @param {Cache} cache @param {string} key */
async function readSnapshot(cache, key) {
  try {
    const response = await cache.match(key);
    const bytes = await response?.arrayBuffer();
    return bytes && (await digest(bytes)) === response?.headers.get("Digest") ? bytes : null;
  } catch {
    return null;
  }
}
