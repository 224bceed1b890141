// Runs Python. Its name says where its files are. The first message says that the page is listening,
// and each later one is a request.
//
// There are three ways to start. If one fails, the page tries the next in a new worker.
//   snapshot  restore Pyodide's memory as an earlier visit left it, with the engine imported
//   wheel     boot Pyodide, import the engine straight from its wheel, and take that snapshot
//   micropip  boot Pyodide with a larger library, and have micropip install the wheel

/**
 * @typedef {object} Start
 * @property {object} device some of the page's `navigator`
 * @property {Record<string, {url: string, size: number, hash: string}>} files
 * @property {string} version of the app, to which a snapshot belongs
 * @property {string} base
 * @property {string | null} cache the name of the runtime's cache
 * @property {string} way
 */

/** Pyodide's loader adds `loadPyodide` to the worker's globals. @type {any} */
const globals = self;
const download = self.fetch.bind(self);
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
  self.postMessage({ error: text.trim().split("\n").at(-1) || "Unknown error.", next });
}

async function main() {
  const cache = start.cache ? await self.caches?.open(start.cache).catch(() => null) : null;
  const key = new URL(`snapshot?${start.version} ${navigator.userAgent}`, start.base).href;
  const snapshot = cache && start.way === "snapshot" ? readSnapshot(cache, key) : null;
  let files;
  try {
    files = await fetchAll(cache);
  } catch (error) {
    return fail(error);
  }
  let { way } = start;
  try {
    const compiled = prepare(files); // while the snapshot is still being read
    const memory = await snapshot;
    if (way === "snapshot" && !memory) way = "wheel";
    const pyodide = await boot(files, compiled, memory);
    globals.pyodide = pyodide; // for the console, and for measuring memory
    self.postMessage({ progress: 0.9, text: "Shuffling" });
    await importEngine(pyodide, files.engine, way);
    const fresh = cache && way === "wheel" ? takeSnapshot(pyodide) : null;
    // A request goes in as bytes, since Pyodide copies a string one letter at a time.
    const handle = pyodide.runPython("lambda data, door=Door(): door.handle(data.to_bytes())");
    await supplied;
    self.onmessage = ({ data }) => {
      try {
        self.postMessage({ reply: handle(new TextEncoder().encode(data)) });
      } catch (error) {
        fail(error);
      }
    };
    self.postMessage({ reply: way });
    if (cache && fresh) setTimeout(() => writeSnapshot(cache, key, fresh).catch(() => {}), 200);
  } catch (error) {
    fail(error, { snapshot: "wheel", wheel: start.cache ? "micropip" : undefined }[way]);
  }
}

/** @param {BufferSource} bytes */
async function hashOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * Every file that a start needs, by role. The runtime's are left where the service worker looks.
 * @param {Cache | null | undefined} cache
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
async function fetchAll(cache) {
  const { files, base, way } = start;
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
    const found = cache && caches.match(new URL(files[role].url, base));
    const held =
      (await found?.then((r) => r?.arrayBuffer()).catch(() => null)) ?? (await supplied)[role];
    if (held?.byteLength === files[role].size) return held;
    // The browser's own cache may hold a bad copy, so the second try goes past it.
    return fromHost(role, "default").catch(() => fromHost(role, "reload"));
  }

  const [glue, loader, wasm, library, lock, engine] = await Promise.all(roles.map(get));
  return { glue, loader, wasm, library, lock, engine };
}

/** Begin compiling, and run Pyodide's scripts meanwhile. @param {Record<string, ArrayBuffer>} files */
function prepare({ glue, loader, wasm }) {
  const compiled = WebAssembly.compile(wasm);
  if (!globals.loadPyodide)
    importScripts(
      URL.createObjectURL(new Blob([glue, "\n;", loader], { type: "text/javascript" })),
    );
  return compiled;
}

/**
 * Pyodide is handed what we have, in place of what it would fetch.
 * @param {Record<string, ArrayBuffer>} files
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {ArrayBuffer | null} memory
 */
function boot({ library, lock }, compiled, memory) {
  globals.fetch = async (/** @type {URL} */ url) =>
    new Response(String(url).endsWith(".wasm") ? null : library);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
      instance.catch(reject); // Pyodide would only log it, and then wait for ever
      return { instance: await instance, module: await compiled };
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
 * A snapshot holds no files, so the wheel is written each time: the engine reads its tables there.
 * @param {any} pyodide @param {ArrayBuffer} bytes @param {string} way
 */
async function importEngine(pyodide, bytes, way) {
  const wheel = `/tmp/${start.files.engine.url.split("/").at(-1)}`;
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

/** A real hash would first copy all 20 MB. @param {ArrayBuffer} bytes */
function checksum(bytes) {
  const words = new Int32Array(bytes);
  let sum = words.length;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return String(sum);
}

/** @param {Cache} cache @param {string} key @param {Uint8Array<ArrayBuffer>} bytes */
async function writeSnapshot(cache, key, bytes) {
  const headers = { Digest: checksum(bytes.buffer) };
  await cache.delete(key, { ignoreSearch: true }); // of an older version or browser
  await cache.put(key, new Response(bytes, { headers }));
}

/** The snapshot, unless it is missing or damaged. @param {Cache} cache @param {string} key */
async function readSnapshot(cache, key) {
  try {
    const response = await cache.match(key);
    const bytes = await response?.arrayBuffer();
    return bytes && checksum(bytes) === response?.headers.get("Digest") ? bytes : null;
  } catch {
    return null;
  }
}

main();
