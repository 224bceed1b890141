// Puts the words of index.html and its parts through the catalogue.
//
// Each piece of text is one message, and so is each readable attribute. A paragraph of text and
// <b> alone is a single message, with its tags. tools/messages.py finds the messages by the same
// rules. rescue.js calls this before any other script has changed the page, so it must run in an
// old browser.

import { inEachLanguage, inUse, say, sayAs } from "./language.js";

const READABLE = ["aria-label", "title", "placeholder", "alt"];
const NO_TEXT = "script, style, noscript, [translate=no]";

/** @param {string} text */
const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** Only <b> is understood, so a catalogue cannot add other markup. @param {Element} element @param {string} text */
function writeWithBold(element, text) {
  element.textContent = "";
  text.split(/<\/?b>/).forEach((part, i) => {
    const holder = i % 2 ? element.appendChild(document.createElement("b")) : element;
    holder.appendChild(document.createTextNode(part));
  });
}

/** @param {Element} element */
function translate(element) {
  const context = element.getAttribute("data-context");

  /** @param {string} english @param {(text: string, shown: string) => void} write */
  function follow(english, write) {
    let shown = english;
    inEachLanguage(() => {
      const text = context ? sayAs(context, english) : say(english);
      if (text !== shown) write(text, shown);
      shown = text;
    });
  }

  for (const name of READABLE) {
    const english = element.getAttribute(name);
    if (!english) continue;
    // If a script has since set the attribute, it is that script's to keep up to date.
    follow(
      english,
      (text, shown) => element.getAttribute(name) === shown && element.setAttribute(name, text),
    );
  }

  const texts = [...element.childNodes]
    .filter((node) => node instanceof Text)
    .filter(({ data }) => data.trim());
  const children = [...element.children];
  if (texts.length && !element.closest(NO_TEXT)) {
    if (children.length && children.every(({ tagName }) => tagName === "B")) {
      const parts = [...element.childNodes].map((node) =>
        node instanceof Text ? node.data : `<b>${node.textContent}</b>`,
      );
      return follow(tidy(parts.join("")), (text) => writeWithBold(element, text));
    }
    for (const node of texts) {
      const spaced = node.data;
      follow(tidy(spaced), (text) => {
        node.data = spaced.replace(spaced.trim(), () => text);
      });
    }
  }
  children.forEach(translate);
}

export function translatePage() {
  const root = document.documentElement;
  translate(root);
  inEachLanguage(() => root.setAttribute("lang", inUse().language));
}
