// The fields that choose a variant, its redeals and the merci. In a fold, its summary names them.

import { find, html } from "../dom.js";
import { dotted, inEachLanguage, plural, say } from "../language.js";
import { showSegments } from "./controls.js";

/** @import { Menu, Merci } from "../protocol.js" */
/** @typedef {{variant: string, merci: Merci, redeals?: number | null}} Rules */

/** @param {number | null} [count] */
export function redealsInWords(count) {
  if (typeof count !== "number") return "";
  return count ? plural("{n} redeal", "{n} redeals", count) : say("no redeal");
}

/** The merci, for a subtitle. @param {Merci} merci */
export function merciInWords(merci) {
  if (merci === "any") return say("early merci");
  return merci ? say("merci") : "";
}

/** The merci that a field's value stands for: "false", "true" or "any". @param {string} value */
export const merciOf = (value) => (value === "any" ? value : value === "true");

/**
 * Returns the function that shows a choice of rules.
 * @param {string} panel the id of a dialog that has a `.rules`
 * @param {() => string} redealsLabel
 * @param {(change: Partial<Rules>) => void} changed
 * @param {boolean} [mayLeaveOpen] whether the number of redeals can be left to the engine for good.
 *   If not, it is left to the engine only when another variant is picked.
 */
export function createRules(panel, redealsLabel, changed, mayLeaveOpen) {
  const row = () => html("div", { class: "segments", role: "radiogroup" });
  const [variants, counts, mercis] = [row(), row(), row()];
  const [summary, named] = [html("summary"), html("small")];
  const merciLabel = html("span", { "aria-hidden": "true" });
  const about = html("p", { class: "note" });
  const countsLabel = html("span", { "aria-hidden": "true" });
  const fields = find(`#${panel} .rules`);
  if (fields.matches("details")) fields.append(summary);
  fields.append(
    variants,
    about,
    html("div", { class: "field" }, countsLabel, counts),
    html("div", { class: "field" }, merciLabel, mercis),
  );
  inEachLanguage(() => {
    variants.ariaLabel = say("Game");
    counts.ariaLabel = countsLabel.textContent = redealsLabel();
    summary.replaceChildren(say("Rules"), " ", named);
    mercis.ariaLabel = merciLabel.textContent = say("Merci");
  });

  const picked = (/** @type {Event} */ { target }) =>
    /** @type {HTMLInputElement} */ (target).value;
  variants.addEventListener("change", (event) =>
    changed({ variant: picked(event), ...(mayLeaveOpen ? {} : { redeals: null }) }),
  );
  counts.addEventListener("change", (event) =>
    changed({ redeals: picked(event) ? Number(picked(event)) : undefined }),
  );
  mercis.addEventListener("change", (event) => changed({ merci: merciOf(picked(event)) }));

  return (/** @type {Menu} */ menu, /** @type {Rules} */ { variant, merci, redeals }) => {
    const numbers = Array.from({ length: menu.most_redeals + 1 }, (_, n) => [`${n}`, `${n}`]);
    if (mayLeaveOpen) numbers.unshift(["", say("Auto")]);
    const games = menu.variants.map((each) => [each.variant, each.title]);
    const chosen = menu.variants.find((each) => each.variant === variant);
    showSegments(variants, `${panel}-variant`, games, variant);
    about.textContent = dotted(chosen?.title, chosen?.about);
    showSegments(counts, `${panel}-redeals`, numbers, String(redeals ?? ""));
    const rounds = [
      // Translators: these three say when the merci may be used.
      ["false", say("Never")],
      ["true", say("Last round")],
      ["any", say("Any round")],
    ];
    showSegments(mercis, `${panel}-merci`, rounds, String(merci));
    named.textContent = dotted(chosen?.title, redealsInWords(redeals), merciInWords(merci));
  };
}
