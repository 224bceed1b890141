// Keeps the game for offline use. The build fills in the files, each with its hash, by cache.
//
// The code and the runtime live in folders named after their contents, so versions cannot mix. A
// new version takes over only once it is whole, and a page that is open carries on undisturbed.

import { isPage, lookAtAddress } from "./address.js";

/** @type {{version: string, files: Record<string, Record<string, string>>, extras: string[],
 *   languages: Record<string, string>}} */
const build = JSON.parse("BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `lucie ${new URL(scope).pathname} `;

/** Whether the next visit goes to the host, and not to the offline copy. */
let stepsAside = false;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** A browser refuses a stored response that came by a redirect. @param {Response} response */
const plain = async (response) =>
  new Response(await response.blob(), { headers: response.headers });

/** @param {Cache} cache @param {string} url @param {string} integrity */
async function keep(cache, url, integrity) {
  if (await cache.match(url)) return;
  const again = () => fetch(url, { integrity, cache: "reload" });
  await cache.put(url, await plain(await fetch(url, { integrity }).catch(again)));
}

/** Play needs none of these, so they have no hash, and may fail. @param {Cache} cache @param {string} url */
async function keepExtra(cache, url) {
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(5000) });
  if (response.ok) await cache.put(url, await plain(response));
}

/** The page caches a language when it is first used. A new version needs the same ones. */
async function keepLanguages() {
  const cache = await caches.open(prefix + build.version);
  const held = await Promise.all(
    (await ourCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  for (const [url, hash] of Object.entries(build.languages)) {
    const name = url.slice(url.lastIndexOf("/"));
    if (held.flat().some((request) => request.url.endsWith(name))) await keep(cache, url, hash);
  }
}

async function install() {
  for (const [name, files] of Object.entries(build.files)) {
    const cache = await caches.open(prefix + name);
    await Promise.all(Object.entries(files).map(([url, hash]) => keep(cache, url, hash)));
  }
  await keepLanguages();
  // Some hosts add a script of their own to a page, so it has no hash.
  const page = await fetch("./", { cache: "no-cache" });
  const text = await page.clone().text();
  if (!page.ok || !text.includes(build.version) || !text.includes("</html>"))
    throw new Error("The page on the server is cut short, or belongs to another version.");
  const cache = await caches.open(prefix + build.version);
  await Promise.allSettled(build.extras.map((url) => keepExtra(cache, url)));
  await cache.put("./", await plain(page));
  await worker.skipWaiting();
}

/** The last whole version stays too, with its runtime, for a page that is loading it just now. */
async function activate() {
  const names = (await ourCaches()).map((name) => name.slice(prefix.length));
  const old = names.filter((name) => !(name in build.files));
  let lastPage = "";
  for (const name of old) {
    const page = await caches.match("./", { cacheName: prefix + name });
    if (page) lastPage = await page.text();
  }
  for (const name of old) if (!lastPage.includes(name)) await caches.delete(prefix + name);
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(build.version);
}

/** Make way for whatever the host has at this address. Saved games are not touched. */
async function leave() {
  await worker.registration.unregister();
  for (const name of await ourCaches()) await caches.delete(name);
}

/** What a page can ask. It asks only once it has started, so `leave` deletes no file that it needs. */
const ANSWERS = {
  version: async () => build.version,
  leave,
  async stepAside() {
    stepsAside = true;
  },
  async address() {
    const address = await lookAtAddress(scope);
    if (address.is === "taken") {
      const script = await fetch("service-worker.js", { cache: "no-store" });
      if (script.status === 404) await leave();
    }
    return address;
  },
};

/** This version's copy comes first, since a few files have the same name in all. @param {string} url */
async function held(url) {
  const ours = await caches.match(url, { cacheName: prefix + build.version });
  if (ours || !/\/(app|runtime)-\w+\//.test(url)) return ours;
  return caches.match(url);
}

/** @param {FetchEvent} event */
async function respond(event) {
  const wantsPage = isPage(event.request.url, scope);
  if (wantsPage && stepsAside) {
    stepsAside = false;
    return fetch(event.request);
  }
  const found = await held(wantsPage ? "./" : event.request.url).catch(() => undefined);
  // If something has emptied the cache, fill it again for next time.
  if (wantsPage && !found) event.waitUntil(install().catch(() => {}));
  return found ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const answer = ANSWERS[/** @type {keyof typeof ANSWERS} */ (event.data)]().catch(() => null);
  event.waitUntil(answer.then((found) => event.ports[0].postMessage(found)));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && new URL(url).origin === location.origin)
    event.respondWith(respond(event));
});
