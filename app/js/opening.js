// The picture of an opening deal, to look at while Python loads.
//
// This repeats the shuffle from the engine, and a test holds the two together.

import { build } from "./build.js";
import { dotted, say } from "./language.js";
import * as storage from "./storage.js";

const LAST_DEAL = 2 ** 31 - 1;
/** A deal link just as the engine writes it. Any other is the engine's to read. */
const PLAIN_LINK =
  /^\?deal=([1-9]\d*)(?:&variant=(\w+))?(?:&merci=(1|any))?(?:&redeals=[0-3])?(?:&daily=[\d-]+)?(?:&(?:beat|helped|by)=[\w.]+)*$/;

/**
 * The deal that this address opens; null if that is in doubt, or a saved game may take its place.
 * @param {string} address the query and the fragment
 * @param {number} [begun] a deal that the player has moved in, though no game of it is saved yet
 */
export function opening(address, begun) {
  const saved = storage.games();
  const any = build.gentle[Math.floor(Math.random() * build.gentle.length)];
  const gentle = build.gentle.find((deal) => deal === begun) ?? any;
  const link = PLAIN_LINK.exec(address || (saved.length ? "" : `?deal=${gentle}`));
  if (!link) return null;
  const [deal, variant = "classic"] = [Number(link[1]), link[2]];
  const rules = build.variants.find((each) => each.variant === variant);
  const played = saved.some((text) => dealOf(text) === deal);
  if (!rules || deal > LAST_DEAL || played) return null;
  const merci = link[3] === "any" ? say("early merci") : link[3] && say("merci");
  const subtitle = dotted(say("N° {deal}", { deal }), merci);
  const table = layOut(shuffled(deal), rules.acesHome);
  return {
    deal,
    title: say(rules.title),
    subtitle,
    gaps: rules.gaps,
    merci: Boolean(link[3]),
    table,
  };
}

/**
 * The deal number of a saved game. No field before it can hold a comma, so the rest is not parsed.
 * @param {string} text
 */
function dealOf(text) {
  return Number(text.split(",", build.dealPlace + 1)[build.dealPlace]);
}

/** Microsoft FreeCell's generator, as in `shuffle.py`. @param {number} seed */
function shuffled(seed) {
  const pack = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  return [...pack].map(() => {
    seed = (Math.imul(seed, 214013) + 2531011) & LAST_DEAL;
    const place = (seed >> 16) % pack.length;
    const card = pack[place];
    pack[place] = pack[pack.length - 1];
    pack.pop();
    return card;
  });
}

/** Fans of three, and any card left over, as in `rules.py`. @param {string[]} deck @param {boolean} acesHome */
function layOut(deck, acesHome) {
  const home = [..."CDHS"].map((suit) => (acesHome ? [`A${suit}`] : []));
  const cards = deck.filter((card) => !home.flat().includes(card));
  const count = Math.floor(cards.length / 3);
  const fans = cards
    .slice(0, count)
    .map((card, i) => [card, cards[i + count], cards[i + 2 * count]]);
  return { home, fans: cards.length % 3 ? [...fans, cards.slice(3 * count)] : fans };
}
