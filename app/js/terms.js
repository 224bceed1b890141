// The game's words of art, such as "redeal" and "fork". Wherever a message uses one, the player can
// tap it for one sentence and a picture.

import { find, html, sentence, set } from "./dom.js";
import { say, sayAs } from "./language.js";
import { dialogNamed, openDialog } from "./panels/dialogs.js";
import { drawPicture } from "./table/card.js";

/**
 * @typedef {object} Term
 * @property {string} forms every way in which a sentence writes the word, with commas between
 * @property {string} name
 * @property {string} meaning
 * @property {string} [picture] as `drawPicture` takes it, if a few cards can show the meaning
 */

const MARGIN = 8; // px around the explanation

/** In the player's language. @returns {Record<string, Term>} */
const terms = () => ({
  home: {
    // Translators: list every form that your sentences use, with commas between. Capitals matter.
    forms: sayAs("forms of a word", "home, Home"),
    name: sayAs("word of art", "Home"),
    meaning: say(
      "Home is the four piles in gilt frames, where each suit is stacked from Ace to King.",
    ),
    picture: "AC/AH 2H 3H*/AS 2S",
  },
  fan: {
    forms: sayAs("forms of a word", "fan, fans"),
    name: sayAs("word of art", "Fan"),
    meaning: say(
      "A fan is a little pile, and only its front card, the one that you see whole, can move.",
    ),
    picture: "JD 2C 7H*",
  },
  round: {
    forms: sayAs("forms of a word", "round, rounds, Round"),
    name: sayAs("word of art", "Round"),
    meaning: say(
      "A round lasts until you press Redeal, which lays out the cards that are left in new fans.",
    ),
    picture: "JH QS KH/JS QH KS",
  },
  redeal: {
    forms: sayAs("forms of a word", "redeal, redeals, redealing, redealt, Redeal, Redealing"),
    name: sayAs("word of art", "Redeal"),
    meaning: say(
      "A redeal shuffles the cards that are not home into new fans of three, for the next round.",
    ),
    picture: "9C 4H KS/QD 6S 8H/5D",
  },
  merci: {
    forms: sayAs("forms of a word", "merci, Merci"),
    name: sayAs("word of art", "Merci"),
    meaning: say(
      "Once in a game, the merci lifts a buried card such as the J♥ to the front of its fan.",
    ),
    picture: "JH* KH QH/KH QH JH*",
  },
  free: {
    forms: sayAs(
      "forms of a word",
      "free build, free builds, Free builds, is free, not free, called free",
    ),
    name: sayAs("word of art", "Free build"),
    meaning: say(
      "A move is free if the card that it covers had no need to move, as when the Q♠ goes on the K♠.",
    ),
    picture: "2C QS*/9H KS*",
  },
  stuck: {
    forms: sayAs("forms of a word", "stuck, Stuck"),
    name: sayAs("word of art", "Stuck"),
    meaning: say(
      "A card is stuck if it could not move even if you left it uncovered: the 8♦ needs the 9♦, which lies under it.",
    ),
    picture: "2C 7D/9D 4S 8D*",
  },
  fork: {
    forms: sayAs("forms of a word", "fork, forks, Fork, Forks"),
    name: sayAs("word of art", "Fork"),
    meaning: say(
      "At a fork no move is sure to be safe, so you must choose: the 10♥ on the J♥, or the J♠ on the Q♠?",
    ),
    picture: "KS TH*/KH JH/QH JS*/9H QS",
  },
  slip: {
    forms: sayAs("forms of a word", "slip, slips, slipped, Slip, Slips"),
    name: sayAs("word of art", "Slip"),
    meaning: say(
      "A slip is a move after which fewer cards can get home: the J♠ covers the Q♠, which had to get off the J♥.",
    ),
    picture: "JH QS JS*/TS KS",
  },
  knot: {
    forms: sayAs("forms of a word", "knot, knots, Knot, Knots"),
    name: sayAs("word of art", "Knot"),
    meaning: say(
      "A knot is a card under a higher one of its own suit: the 5♥ waits until the 9♥ has moved.",
    ),
    picture: "5H* 2S 9H",
  },
  gentle: {
    forms: sayAs("forms of a word", "Gentle deal, gentle deal"),
    name: say("Gentle deal"),
    meaning: say(
      "A Gentle deal is the easiest kind: it can be won, and it forgives many wrong moves.",
    ),
  },
});

/** Matches any of the forms as a whole word, the longest first. @param {Term} term */
function patternOf({ forms }) {
  const each = forms.match(/\p{L}(?:[\p{L}\p{M} '’-]*[\p{L}\p{M}])?/gu) ?? [];
  const any = each.sort((a, b) => b.length - a.length).join("|");
  return new RegExp(`(^|[^\\p{L}])(${any || "(?!)"})(?!\\p{L})`, "u");
}

/** The text in which a word may be marked. Headings, cards, buttons and marked words are left alone. @param {Element} element @returns {Text[]} */
const plainText = (element) =>
  [...element.childNodes].flatMap((node) => {
    if (node instanceof Text) return node;
    return node instanceof Element && !node.matches("h2, strong, b, a, button")
      ? plainText(node)
      : [];
  });

/**
 * Make the first use of each word of art in a message tappable. It is a link and not a button, so
 * that "Redeal" in a sentence is never mistaken for the Redeal button.
 * @param {Element} message
 * @param {string} [only] the one term to mark
 */
export function markTerms(message, only) {
  for (const [key, term] of Object.entries(terms())) {
    if (only && key !== only) continue;
    const pattern = patternOf(term);
    const text = plainText(message).find(({ data }) => pattern.test(data));
    const found = text && pattern.exec(text.data);
    if (!found) continue;
    const [, before, form] = found;
    const word = text.splitText(found.index + before.length);
    word.splitText(form.length);
    const link = { role: "link", tabindex: 0, "aria-haspopup": "dialog", "data-term": key };
    word.replaceWith(html("a", link, form));
  }
}

/** The explanation stands just above the message, so that the message can still be read. @param {HTMLElement} word */
function explain(word) {
  const { name, meaning, picture } = terms()[word.dataset.term ?? ""];
  find("#term h2").textContent = name;
  find("#term p").replaceChildren(sentence(meaning));
  const frame = find("#term [data-picture]");
  frame.hidden = !picture;
  if (picture) drawPicture(set(frame, { "data-picture": picture }));
  openDialog("term");
  const { style, offsetWidth, offsetHeight } = dialogNamed("term");
  const { left, width, top, bottom } = (word.closest(".paper") ?? word).getBoundingClientRect();
  const within = (/** @type {number} */ at, /** @type {number} */ most) =>
    `${Math.max(MARGIN, Math.min(at, most - MARGIN))}px`;
  const above = top - offsetHeight - MARGIN;
  style.left = within(left + (width - offsetWidth) / 2, innerWidth - offsetWidth);
  style.top = within(above > 0 ? above : bottom + MARGIN, innerHeight - offsetHeight);
}

export function watchTerms() {
  /** @param {Event} event */
  function open(event) {
    const word = event.target;
    if (!(word instanceof HTMLElement && word.dataset.term)) return;
    event.preventDefault(); // or the same Enter would press the explanation's Close button
    explain(word);
  }
  document.addEventListener("click", open);
  document.addEventListener("keydown", (event) => event.key === "Enter" && open(event));
  window.addEventListener("resize", () => dialogNamed("term").close());
}
