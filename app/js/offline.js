// Registers the service worker, and tells the player when the game is kept, or has a new version.

import { build, singleFile } from "./build.js";
import { find } from "./dom.js";
import { offerReload, toast } from "./table/notices.js";

try {
  navigator.serviceWorker.addEventListener("message", ({ data: version }) => {
    if (version !== build.version) offerReload();
  });
} catch {
  // There is none on a disk, or where storage is blocked.
}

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
    // An installed game may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    status.textContent = "This browser has not kept the game for offline use.";
  }
}
