// Runs Python. The first message says where its files are; each later one is a request.
//
// There are three ways to start. If one fails, the page tries the next in a new worker.
//   snapshot  restore Pyodide's memory as an earlier visit left it, with the engine imported
//   wheel     boot Pyodide, import the engine straight from its wheel, and take that snapshot
//   micropip  boot Pyodide with a larger library, and have micropip install the wheel

/**
 * @typedef {object} Start
 * @property {Record<string, {url: string, size: number, hash: string}>} files
 * @property {string} version of the app, to which a snapshot belongs
 * @property {string} base
 * @property {Record<string, ArrayBuffer>} bytes files that the page has supplied
 * @property {string | null} cache the name of the runtime's cache
 * @property {string} way
 */

/** Pyodide's loader adds `loadPyodide` to the worker's globals. @type {any} */
const globals = self;
const download = self.fetch.bind(self);

// Pyodide avoids a crash on iPads, which it tells from Macs by a value that only the page has.
for (const [name, value] of Object.entries(JSON.parse(self.name)))
  Object.defineProperty(navigator, name, { value });

/** @param {unknown} error @param {string} [next] the way to try instead */
function fail(error, next) {
  const text = error instanceof Error ? error.message : JSON.stringify(error);
  self.postMessage({ error: text.trim().split("\n").at(-1) || "Unknown error.", next });
}

self.onmessage = async (/** @type {MessageEvent<Start>} */ { data: start }) => {
  const cache = start.cache ? await self.caches?.open(start.cache).catch(() => null) : null;
  const key = new URL(`snapshot?${start.version} ${navigator.userAgent}`, start.base).href;
  const snapshot = cache && start.way === "snapshot" ? readSnapshot(cache, key) : null;
  let files;
  try {
    files = await fetchAll(start, cache);
  } catch (error) {
    return fail(error);
  }
  const memory = await snapshot;
  const way = start.way === "snapshot" && !memory ? "wheel" : start.way;
  try {
    const pyodide = await boot(start, files, memory);
    globals.pyodide = pyodide; // for the console, and for measuring memory
    self.postMessage({ progress: 0.9, text: "Shuffling" });
    await importEngine(pyodide, start, files.engine, way);
    const fresh = cache && way === "wheel" ? takeSnapshot(pyodide) : null;
    const handle = pyodide.runPython("Door().handle");
    self.onmessage = ({ data }) => {
      try {
        self.postMessage({ reply: handle(data) });
      } catch (error) {
        fail(error);
      }
    };
    self.postMessage({ reply: way });
    if (cache && fresh) setTimeout(() => writeSnapshot(cache, key, fresh).catch(() => {}), 200);
  } catch (error) {
    fail(error, { snapshot: "wheel", wheel: start.cache ? "micropip" : undefined }[way]);
  }
};

/** @param {BufferSource} bytes */
async function hashOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * Every file that a start needs, by role. The runtime's are left where the service worker looks.
 * @param {Start} start
 * @param {Cache | null | undefined} cache
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
async function fetchAll({ files, base, bytes, way }, cache) {
  const stdlib = way === "micropip" ? "micropip" : "stdlib";
  const roles = ["glue", "loader", "wasm", stdlib, "lock", "engine"];
  const total = roles.reduce((sum, role) => sum + files[role].size, 0);
  let received = 0;

  /** @param {string} role @param {RequestCache} mode */
  async function fromHost(role, mode) {
    const { url, size, hash } = files[role];
    const problem = `${url.split("/").at(-1)} could not be downloaded`;
    const response = await download(new URL(url, base), { cache: mode }).catch(() => null);
    if (!response) throw new Error(`${problem}. Check your connection.`);
    if (!response.ok || !response.body) throw new Error(`${problem} (HTTP ${response.status}).`);
    const whole = new Uint8Array(size);
    const reader = response.body.getReader();
    let length = 0;
    try {
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        whole.set(part.value, length);
        length += part.value.length;
        received += part.value.length;
        const text = received < total ? "Fetching the dealer" : "Waking the dealer";
        self.postMessage({ progress: 0.8 * Math.min(1, received / total), text });
      }
    } catch {
      length = -1;
    }
    // Over plain HTTP there is no hashing, but no cache either.
    if (length !== size || (isSecureContext && (await hashOf(whole)) !== hash))
      throw new Error(`${problem} whole.`);
    if (role !== "engine") cache?.put(new URL(url, base), new Response(whole)).catch(() => {});
    return whole.buffer;
  }

  /** @param {string} role */
  async function get(role) {
    const found = cache?.match(new URL(files[role].url, base));
    const held = bytes[role] ?? (await found?.then((r) => r?.arrayBuffer()).catch(() => null));
    if (held?.byteLength === files[role].size) return held;
    // The browser's own cache may hold a bad copy, so the second try goes past it.
    return fromHost(role, "default").catch(() => fromHost(role, "reload"));
  }

  const [glue, loader, wasm, library, lock, engine] = await Promise.all(roles.map(get));
  return { glue, loader, wasm, library, lock, engine };
}

/** @param {Start} start @param {Record<string, ArrayBuffer>} files @param {ArrayBuffer | null} memory */
function boot({ base }, { glue, loader, wasm, library, lock }, memory) {
  if (!globals.loadPyodide)
    importScripts(
      URL.createObjectURL(new Blob([glue, "\n;", loader], { type: "text/javascript" })),
    );
  globals.fetch = async (/** @type {URL} */ url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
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
 * A snapshot holds no files, so the wheel is written each time: the engine reads its tables there.
 * @param {any} pyodide @param {Start} start @param {ArrayBuffer} bytes @param {string} way
 */
async function importEngine(pyodide, { files }, bytes, way) {
  const wheel = `/tmp/${files.engine.url.split("/").at(-1)}`;
  pyodide.FS.writeFile(wheel, new Uint8Array(bytes));
  if (way === "wheel") pyodide.runPython(`import sys; sys.path.append("${wheel}")`);
  if (way === "micropip")
    await pyodide.runPythonAsync(
      `import micropip; await micropip.install("emfs:${wheel}", deps=False)`,
    );
  pyodide.runPython("from lucie._page import Door");
}

/** Snapshots are an experimental part of Pyodide, so we can do without. @param {any} pyodide */
function takeSnapshot(pyodide) {
  try {
    return /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  } catch {
    return null;
  }
}

/** @param {Cache} cache @param {string} key @param {Uint8Array<ArrayBuffer>} bytes */
async function writeSnapshot(cache, key, bytes) {
  const headers = { Digest: await hashOf(bytes) };
  await cache.delete(key, { ignoreSearch: true }); // of an older version or browser
  await cache.put(key, new Response(bytes, { headers }));
}

/** The snapshot, unless it is missing or damaged. @param {Cache} cache @param {string} key */
async function readSnapshot(cache, key) {
  try {
    const response = await cache.match(key);
    const bytes = await response?.arrayBuffer();
    return bytes && (await hashOf(bytes)) === response?.headers.get("Digest") ? bytes : null;
  } catch {
    return null;
  }
}
