// Chooses the language, and fetches its catalogue. It is part of launch.js, at the top of the page,
// so that the download starts at once. It must run in an old browser.

import { use } from "./language.js";

/** @import { Catalogue } from "./language.js" */
/**
 * @typedef {object} Languages what this file leaves in `self.languages`, for the other scripts
 * @property {typeof follow} follow
 * @property {string} wanted the tag of the language that the page should open in
 * @property {Promise<unknown>} ready settles when that language is in use, or cannot be had
 */

/** @type {import("./build.js").Build} */
const { languages, version } = JSON.parse(document.getElementById("build")?.textContent ?? "");
/** @type {Record<string, Catalogue>} */
const fetched = {};
/** What was last asked for. An answer that comes late is dropped if this has moved on. */
let [asked, shown] = ["en", "en"];

const baseOf = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];

/** The player's choice, or else the first of the browser's languages that we have. @param {unknown} choice */
function tagFor(choice) {
  const ours = ["en", ...Object.keys(languages)];
  for (const tag of [String(choice), ...navigator.languages]) {
    const found =
      ours.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
      ours.find((each) => baseOf(each) === baseOf(tag));
    if (found) return found;
  }
  return "en";
}

/** The single file holds its catalogues. Any other is kept for offline use. @param {string} tag @returns {Promise<Catalogue>} */
function download(tag) {
  const name = `language-${tag}.json`;
  const inside = fetched[tag] ?? JSON.parse(document.getElementById(name)?.textContent ?? "null");
  if (inside || location.protocol === "file:")
    return inside ? Promise.resolve(inside) : Promise.reject();
  const [url, integrity] = [`${version}/${name}`, languages[tag].hash];
  const cacheName = `lucie ${location.pathname.replace(/[^/]*$/, "")} ${version}`;
  return fetch(url, { integrity })
    .catch(() => fetch(url, { integrity, cache: "reload" }))
    .then((response) => response.text())
    .then((text) => {
      const keep = (/** @type {Cache} */ cache) => cache.put(url, new Response(text));
      self.caches
        ?.open(cacheName)
        .then(keep)
        .catch(() => {});
      fetched[tag] = JSON.parse(text);
      return fetched[tag];
    });
}

/** A translation writes "la D♠" and "R–9", which must then be "la Q♠" and "K–9". @param {Catalogue} catalogue */
function withEnglishIndices(catalogue) {
  const { letters, messages } = catalogue;
  const index = new RegExp(`[${letters}](?=[♣♦♥♠]|–\\d)`, "g");
  /** @param {string} _key @param {unknown} text */
  const respell = (_key, text) =>
    typeof text === "string" ? text.replace(index, (own) => "AJQK"[letters.indexOf(own)]) : text;
  return { ...catalogue, indices: "AJQK", messages: JSON.parse(JSON.stringify(messages), respell) };
}

/**
 * Put into use the language that these settings ask for.
 * @param {{language?: unknown, englishIndices?: unknown}} settings
 * @returns {Promise<string>} the tag of a language that could not be had, or else ""
 */
function follow({ language, englishIndices }) {
  const tag = tagFor(language);
  const key = tag === "en" ? tag : `${tag} ${englishIndices === true}`;
  asked = key;
  /** @param {Catalogue} [catalogue] */
  function show(catalogue) {
    if (asked !== key || shown === key) return "";
    shown = key;
    const regional = navigator.languages.find((each) => each.startsWith(`${tag}-`));
    const lettered =
      catalogue && englishIndices === true ? withEnglishIndices(catalogue) : catalogue;
    use(lettered && { ...lettered, regional });
    return "";
  }
  if (tag === "en") return Promise.resolve(show());
  return download(tag).then(show, () => (asked === key ? tag : ""));
}

function storedSettings() {
  try {
    return JSON.parse(localStorage["lucie.settings"]) ?? {};
  } catch {
    return {};
  }
}

const settings = storedSettings();
const wanted = tagFor(settings.language);
// rescue.js shows the page again once it is translated, so that no English flashes by.
if (wanted !== "en") document.documentElement.style.opacity = "0";
const ready = Promise.resolve(settings).then(follow);
Object.assign(self, { languages: { follow, wanted, ready } });
