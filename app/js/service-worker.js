// Keeps the game for offline use. The build fills in the names of the files.
//
// Every file but the page lives in a folder named after its contents, so versions cannot mix. A
// new version takes over only once it is whole, and a page that is open carries on undisturbed.

/** @type {{version: string, files: Record<string, string[]>}} */
const build = JSON.parse("BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = new URL(worker.registration.scope).pathname;
const prefix = `lucie ${folder} `;

async function install() {
  for (const [name, urls] of Object.entries(build.files)) {
    const cache = await caches.open(prefix + name);
    const held = await Promise.all(urls.map((url) => cache.match(url)));
    await cache.addAll(urls.filter((_, i) => !held[i]));
  }
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(build.version))
    throw new Error("The page on the server belongs to another version.");
  await (await caches.open(prefix + build.version)).put("./", page);
  await worker.skipWaiting();
}

/** The last whole version stays too, for a page that is loading it at this moment. */
async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const old = ours.filter((name) => !(name.slice(prefix.length) in build.files)).reverse();
  let spare = true;
  for (const cacheName of old) {
    if (spare && (await caches.match("./", { cacheName }))) spare = false;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const isPage = path === folder || path === `${folder}index.html`;
  const cacheName = prefix + build.version;
  const held = await (isPage ? caches.match("./", { cacheName }) : caches.match(request.url));
  if (held) return held;
  // Something has emptied the cache: fill it again for next time.
  if (isPage) install().catch(() => {});
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === location.origin)
    event.respondWith(respond(event.request, pathname));
});
