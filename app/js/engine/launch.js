// Makes the engine's worker. The build writes this at the top of the page, because a worker that is
// made any later does not start until the cards have been drawn.

import "../choose-language.js";

const { files, version, runtime } = JSON.parse(document.getElementById("build")?.textContent ?? "");
const hosted = document.currentScript?.hasAttribute("data-hosted");

/** @param {string} url @param {string} way see worker.js */
function launch(url, way) {
  const { platform, maxTouchPoints, userAgent } = navigator;
  const device = { platform, maxTouchPoints, userAgent };
  // Caches are shared by every page of an origin, so ours are named after our folder.
  const cache = hosted ? `lucie ${location.pathname.replace(/[^/]*$/, "")} ${runtime}` : null;
  // Its name is all that a worker can read while the page is busy.
  const name = JSON.stringify({ device, files, version, base: document.baseURI, cache, way });
  return new Worker(url, { name });
}

/** @type {Worker | undefined} */
let early;
if (hosted && location.protocol !== "file:") {
  early = launch(files.worker.url, "snapshot");
  early.addEventListener("error", () => {
    early = undefined;
  });
}

/** The early worker if it is still to be had, or else a new one. @type {typeof launch} */
function takeWorker(url, way) {
  const worker = early ?? launch(url, way);
  early = undefined;
  return worker;
}

Object.assign(window, { takeWorker });
