// Starts the page's script, or tells the player why it cannot start. It also runs the Try again
// button. The build writes this file and its imports into the page as a classic script, so it works
// when no other file has arrived, and in a browser that is too old for the other scripts.
import { catalogue, ENGLISH, later, say, use } from "./language.js";
import { translatePage } from "./page-text.js";

const STALL = 20_000; // ms without any file arriving
const LANGUAGE_WAIT = 5000; // ms, after which the page opens in English until its language comes
// The page carries each message that this file quotes, in every language. These are in its HTML.
later("Lucie could not start");
later("Try again");
later("One more step");
later("A browser cannot run this page from a disk. The same game is beside it, in one file.");
later("Open lucie.html");
const NEEDED_STYLES = [
  "selector(:has(a))",
  "(color: color-mix(in srgb, red, blue))",
  "(container-type: size)",
  "(height: 1dvh)",
];
const NEEDED_GLOBALS = ["HTMLDialogElement", "DecompressionStream"];
/** For a message that must be readable whatever has become of the stylesheet. */
const BARE = `all: initial; display: block; position: fixed; top: 0; right: 0; bottom: 0; left: 0;
  z-index: 9999; padding: 2em; background: #fff; color: #000; font-family: sans-serif`;

const { body } = document;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {import("./build.js").Build} */
const build = JSON.parse(byId("build").textContent ?? "");
const hosted = document.querySelector("[data-hosted]") !== null;
const failure = byId("failure");
const again = /** @type {HTMLElement} */ (failure.querySelector("button"));

/** @type {import("./choose-language.js").Languages} */
const { wanted, ready } = Reflect.get(self, "languages");

/** A failure is explained in the player's language even if its catalogue has not arrived. */
function useFirstAid() {
  if (catalogue() || wanted === "en" || body.hasAttribute("data-wired")) return;
  const messages = build.languages[wanted].firstAid;
  use({ ...ENGLISH, language: wanted, messages });
}

/** @param {HTMLElement} panel */
function stop(panel) {
  body.dataset.state = "error";
  body.removeAttribute("data-busy");
  panel.hidden = false;
}

/** @param {string} reason in English @param {Record<string, string>} [slots] */
function explain(reason, slots) {
  if (body.hasAttribute("data-wired")) return; // main.js has started, and reports its own failures
  useFirstAid();
  /** @type {HTMLElement} */ (failure.querySelector("p")).textContent = say(reason, slots);
  stop(failure);
}

/** Returns the function that puts the panel back. @param {string} reason @param {Record<string, string>} [slots] */
function explainBare(reason, slots) {
  const place = failure.parentNode;
  body.appendChild(failure).style.cssText = BARE;
  explain(reason, slots);
  return () => place?.appendChild(failure).removeAttribute("style");
}

function runScript() {
  const template = /** @type {HTMLTemplateElement} */ (byId("script"));
  const script = document.importNode(template.content.children[0], true);
  for (const ended of ["load", "error"])
    script.addEventListener(ended, () =>
      explain(later("Its scripts could not be downloaded whole.")),
    );
  body.appendChild(script);

  let stall = 0;
  function watchDownloads() {
    clearTimeout(stall);
    stall = setTimeout(() => explain(later("Its download has stalled.")), STALL);
  }
  watchDownloads();
  new PerformanceObserver(watchDownloads).observe({ type: "resource" });
}

/** Offers Try anyway, because an old browser may still run enough to export the saved games. */
function explainOldBrowser() {
  const { Chrome: chrome, Firefox: firefox, Safari: safari } = build.browsers;
  const putBack = explainBare(
    later(
      "This browser is too old. Lucie needs Chrome or Edge {chrome}, Firefox {firefox}, or Safari {safari}, or later.",
    ),
    { chrome, firefox, safari },
  );
  const anyway = failure.appendChild(/** @type {HTMLElement} */ (again.cloneNode()));
  anyway.textContent = say("Try anyway");
  again.hidden = true;
  anyway.addEventListener("click", () => {
    anyway.remove();
    again.hidden = false;
    putBack();
    runScript();
  });
}

/** A cached file may be what is damaged. Drop the cached files, but only if the host still has them. */
async function dropCopies() {
  const fresh = { cache: /** @type {const} */ ("reload"), signal: AbortSignal.timeout(5000) };
  const found = await fetch("service-worker.js", { ...fresh, redirect: "error" });
  if (!found.ok) return;
  const prefix = `lucie ${location.pathname.replace(/[^/]*$/, "")} `;
  for (const name of (await globalThis.caches?.keys()) ?? [])
    if (name.startsWith(prefix)) await caches.delete(name);
  // The browser's own cache too.
  const linked = [...document.querySelectorAll("link")].map((link) => link.href);
  await Promise.all(
    [...linked, build.files.worker.url].map(async (url) => (await fetch(url, fresh)).blob()),
  );
}

again.addEventListener("click", async () => {
  if (hosted) await dropCopies().catch(() => {});
  location.reload();
});

translatePage();

const isRecent =
  NEEDED_GLOBALS.every((name) => name in window) &&
  NEEDED_STYLES.every((style) => CSS.supports(style));
// The build ends the stylesheet with a rule that sets this.
const isStyled = getComputedStyle(document.documentElement).getPropertyValue("--whole") !== "";

function start() {
  document.documentElement.style.opacity = "";
  if (hosted && location.protocol === "file:") {
    useFirstAid();
    byId("from-disk").querySelector("a")?.setAttribute("href", `lucie.html${location.search}`);
    stop(byId("from-disk"));
  } else if (!isRecent) explainOldBrowser();
  else if (!isStyled) explainBare(later("Its stylesheet could not be downloaded whole."));
  else runScript();
}

if (wanted === "en") start();
else
  Promise.race([ready, new Promise((done) => setTimeout(done, LANGUAGE_WAIT))]).then(start, start);
