// Registers the service worker, and tells the player once the game no longer needs the network.

import { cachePrefix, singleFile } from "./build.js";
import { find } from "./dom.js";
import { toast } from "./table/notices.js";

export async function goOffline() {
  const status = find("#offline");
  if (singleFile) {
    status.textContent = "This file is the whole game, and needs no network.";
    return;
  }
  try {
    const firstVisit = !navigator.serviceWorker.controller;
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await new Promise((resolve, reject) => {
      navigator.serviceWorker.ready.then(resolve);
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => worker.state === "redundant" && reject());
    });
    status.textContent = "Ready for offline use.";
    document.body.dataset.offline = "ready";
    if (firstVisit) toast("Ready for offline use");
  } catch {
    status.textContent = "This browser has not kept the game for offline use.";
  }
}

/** After a failed start: what we keep may be the damaged thing, so drop it if it can be had again. */
export async function startAfresh() {
  try {
    if ((await fetch("service-worker.js", { cache: "no-store" })).ok)
      for (const name of await caches.keys())
        if (name.startsWith(cachePrefix)) await caches.delete(name);
  } catch {
    // No network, or no caches: a plain reload is all there is to try.
  }
  location.reload();
}
