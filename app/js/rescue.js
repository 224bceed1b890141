// The build writes this into the page, so that it works when no module does. It says when the
// modules have not started, and it is what Try again does.

const STALL = 20_000; // ms without any file arriving
const hosted = document.querySelector('link[rel="modulepreload"]') !== null;
const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
let stall = 0;

/** @param {HTMLElement | null} panel @param {string} [reason] */
function explain(panel, reason) {
  document.body.dataset.state = "error";
  document.body.removeAttribute("data-busy");
  if (reason) panel?.querySelector("p")?.replaceChildren(reason);
  panel?.removeAttribute("hidden");
}

const wired = () => document.body.hasAttribute("data-wired");

function watchDownloads() {
  clearTimeout(stall);
  stall = setTimeout(() => wired() || explain(failure, "Its download has stalled."), STALL);
}

/** What we keep may be the damaged thing, so drop it, provided that it can be had again. */
async function dropCopies() {
  const fresh = { cache: /** @type {const} */ ("reload"), signal: AbortSignal.timeout(5000) };
  await fetch("service-worker.js", fresh);
  const prefix = `lucie ${location.pathname.replace(/[^/]*$/, "")} `;
  for (const name of (await globalThis.caches?.keys()) ?? [])
    if (name.startsWith(prefix)) await caches.delete(name);
  // The browser's own cache too.
  const { files } = JSON.parse(document.getElementById("build")?.textContent ?? "");
  const linked = [...document.querySelectorAll("link")].map((link) => link.href);
  await Promise.all(
    [...linked, files.worker.url].map(async (url) => (await fetch(url, fresh)).blob()),
  );
}

failure.querySelector("button")?.addEventListener("click", async () => {
  if (hosted) await dropCopies().catch(() => {});
  location.reload();
});

if (hosted && location.protocol === "file:") {
  const panel = document.getElementById("from-disk");
  panel?.querySelector("a")?.setAttribute("href", `lucie.html${location.search}`);
  explain(panel);
} else {
  watchDownloads();
  new PerformanceObserver(watchDownloads).observe({ type: "resource" });
  // By now every module has run, or failed to.
  window.addEventListener("load", () => {
    if (!wired()) explain(failure, "Its scripts could not be downloaded whole.");
  });
}
