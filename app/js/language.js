// The way from an English sentence in the code to the sentence that a player reads. It mirrors
// lucie/language.py, and docs/sentences.md says how to use both.
//
//   say("Exported as {file}.", { file: name })
//   plural("{n} move", "{n} moves", moves)
//
// The catalogue is a global, because this file is bundled twice: into the page's script, and into
// rescue.js. English needs no catalogue.

/**
 * @typedef {object} Catalogue
 * @property {string} language a tag such as "fr"
 * @property {Record<string, string | Record<string, string>>} messages by their English. As in
 *   gettext, a context comes before the English, with U+0004 between them. A plural is under its
 *   English singular, and has a form for each category of `Intl.PluralRules`, or else "other".
 */
/** @typedef {Record<string, string | number>} Slots */

/** @returns {Catalogue | undefined} */
const catalogue = () => Reflect.get(self, "catalogue");

/** The language to give to `Intl`. Our English is British. @param {string} [english] */
export const locale = (english = "en-GB") => catalogue()?.language ?? english;

/** Say everything from now on from this catalogue, or with none, in English. @param {Catalogue} [chosen] */
export function use(chosen) {
  Reflect.set(self, "catalogue", chosen);
  self.dispatchEvent(new Event("catalogue"));
}

/** For words that are drawn only once: draw them now, and whenever the language changes. @param {() => void} draw */
export function inEachLanguage(draw) {
  draw();
  self.addEventListener("catalogue", () => draw());
}

/** @param {string} key @param {string} english @param {Slots} slots @param {number} [n] */
function lookUp(key, english, slots, n = 1) {
  const found = catalogue()?.messages[key] ?? english;
  const text =
    typeof found === "string"
      ? found
      : (found[new Intl.PluralRules(locale()).select(n)] ?? found.other);
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));
}

/** @param {string} sentence @param {Slots} [slots] */
export const say = (sentence, slots = {}) => lookUp(sentence, sentence, slots);

/**
 * The form of a sentence that suits the number `n`, which fills the slot `{n}`.
 * @param {string} one @param {string} many @param {number} n @param {Slots} [slots]
 */
export const plural = (one, many, n, slots = {}) =>
  lookUp(one, n === 1 ? one : many, { n: n < 1000 ? n : n.toLocaleString(locale()), ...slots }, n);

/**
 * For English words with two meanings. The context tells a translator which is meant.
 * @param {string} context @param {string} sentence @param {Slots} [slots]
 */
export const sayAs = (context, sentence, slots = {}) =>
  lookUp(`${context}\u0004${sentence}`, sentence, slots);

/** Marks a sentence in a constant, which is given to `say` when its moment comes. @param {string} sentence */
export const later = (sentence) => sentence;

/** A bare list: "7 of Hearts, buried". Empty items are left out. @param {unknown[]} items */
export const listed = (items) =>
  items
    .filter(Boolean)
    .map(String)
    .reduce((some, next, i) => (i ? say("{items}, {next}", { items: some, next }) : next), "");

/** Labels that each stand alone: "N° 13 · merci". Empty ones are left out. @param {unknown[]} labels */
export const dotted = (...labels) => labels.filter(Boolean).join(" · ");
