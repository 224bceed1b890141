// The way from an English sentence in the code to the sentence that a player reads. It mirrors
// lucie/language.py, and docs/sentences.md says how to use both.
//
//   say("Exported as {file}.", { file: name })
//   plural("{n} move", "{n} moves", moves)
//
// The catalogue is a global, because this file is bundled into several scripts. English needs no
// catalogue. choose-language.js fetches any other.

/**
 * As in lucie/language.py, which describes each part.
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string} [regional] the browser's own form of the language, such as "fr-CA"
 * @property {Record<string, string | string[]>} messages
 * @property {string} plurals
 * @property {string} letters
 * @property {string} indices
 * @property {string} suits
 * @property {string} shortcuts
 * @property {string} number
 * @property {number} weekday
 * @property {Record<string, Record<string, string>>} forms
 * @property {Record<string, string>} names
 */
/** @typedef {Record<string, string | number>} Slots */

/** @type {Catalogue} */
export const ENGLISH = {
  language: "en",
  messages: {},
  plurals: "",
  letters: "AJQK",
  indices: "AJQK",
  suits: "CDHS",
  shortcuts: "HFNW",
  number: "1,234.5%",
  weekday: 1,
  forms: {},
  names: {},
};
/** `{card}` or `[du] {card}`; or else `[il:card]`, a word that only agrees with a slot. */
const SLOT = /(?:\[([^\][:]+)\] )?\{(\w+)\}|\[([^\][:]+):(\w+)\]/g;

/** @returns {Catalogue | undefined} */
export const catalogue = () => Reflect.get(self, "catalogue");

export const inUse = () => catalogue() ?? ENGLISH;

/** The language to give to `Intl`. Our English is British. @param {string} [english] */
export const locale = (english = "en-GB") =>
  catalogue()?.regional ?? catalogue()?.language ?? english;

/** The day on which a week begins, from 1 for Monday to 7 for Sunday. @returns {number} */
export function firstWeekday() {
  const place = /** @type {any} */ (new Intl.Locale(locale()));
  return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? inUse().weekday;
}

/** Say everything from now on from this catalogue, or with none, in English. @param {Catalogue} [chosen] */
export function use(chosen) {
  Reflect.set(self, "catalogue", chosen);
  self.dispatchEvent(new Event("catalogue"));
}

/** @param {() => void} listener */
export const onNewLanguage = (listener) => self.addEventListener("catalogue", () => listener());

/** For words that are drawn only once: draw them now, and whenever the language changes. @param {() => void} draw */
export function inEachLanguage(draw) {
  draw();
  onNewLanguage(draw);
}

/**
 * Each card in the text with the word that suits it: "du R♠ et de la D♠". Or just that word.
 * @param {string} form @param {string} text @param {boolean} wordOnly
 */
function inForm(form, text, wordOnly) {
  const { forms, names, indices } = inUse();
  const words = forms[form.toLowerCase()];
  const spoken = Object.keys(names).map((name) => `${name.replace(/[$(-+.?[-^{-}]/g, "\\$&")}|`);
  const rank = `(?:10|[2-9${indices}])`;
  const card = new RegExp(`${spoken.join("")}(${rank}(?=[♣♦♥♠])|^${rank}$)[♣♦♥♠]?`, "g");
  let isCapital = form !== form.toLowerCase();

  const wordFor = (name = "", index = "") =>
    words[names[name] ?? ((index && "AJQK"[indices.indexOf(index)]) || index)] ?? words[2];

  /** @param {string} cell as in "den (Bube>Buben)" */
  function put(cell, name = "") {
    const [word, from, to] = cell.split(/ ?\((.*)>(.*)\)/);
    const gap = name && /[^’']$/.test(word) ? " " : "";
    const whole = word + gap + (from ? name.replace(from, to) : name);
    const first = isCapital ? whole.charAt(0).toUpperCase() : whole.charAt(0);
    isCapital = false;
    return first + whole.slice(1);
  }

  const first = card.exec(text);
  const word = wordFor(first?.[0], first?.[1]);
  if (wordOnly) return put(first && card.test(text) ? (words["*"] ?? word) : word);
  return first
    ? text.replace(card, (name, index) => put(wordFor(name, index), name))
    : put(word, text);
}

/** @param {string} key @param {string} english @param {Slots} slots @param {number} [n] */
function lookUp(key, english, slots, n = 1) {
  const found = catalogue()?.messages[key] ?? english;
  const text =
    typeof found === "string"
      ? found
      : found[Number(inUse().plurals[n < 200 ? n : 100 + (n % 100)])];
  return text.replace(SLOT, (slot, form, name, agreeing, other) => {
    const value = String(slots[name ?? other] ?? slot);
    return form || agreeing ? inForm(form ?? agreeing, value, Boolean(agreeing)) : value;
  });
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
