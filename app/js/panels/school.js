// The Learn dialog: the chapters of the path, and the puzzles.

import { find, html, offerButton, set } from "../dom.js";
import { say } from "../language.js";
import { ring } from "./charts.js";
import { onOpen } from "./dialogs.js";

/** @import { Chapter, Offer, Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

/** A chapter's number, in a ring that closes as its steps are done. @param {Chapter} chapter @param {number} index */
export function chapterRing({ state, share }, index) {
  const shown = state === "done" ? html("i", { class: "tick" }) : String(index + 1);
  return set(ring(shown, share), { "data-chapter": state, "aria-hidden": "true" });
}

function showOpenChapter() {
  document.querySelector("#chapters [open]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Post} post @param {Post} play */
export function createSchool(post, play) {
  const buttons = (/** @type {Offer[]} */ offers) => offers.map((each) => offerButton(each, play));

  /** @param {Chapter} chapter @param {number} index */
  function fold(chapter, index) {
    const { name, worth, sentence, state, steps, extras, test } = chapter;
    const done = html("span", { class: "unseen" }, state === "done" ? ` ${say("(done)")} ` : " ");
    const title = html("span", {}, html("span", {}, name, done), html("small", {}, worth));
    const more = extras.length
      ? [html("p", { class: "note" }, say("More practice, if you like"))]
      : [];
    return html(
      "details",
      { name: "chapter", open: state === "next" },
      html("summary", {}, chapterRing(chapter, index), title),
      html("p", {}, sentence),
      html("div", { class: "choices twos" }, ...buttons(steps)),
      ...(test ? [set(offerButton(test, play), { class: "quiet" })] : []),
      ...more,
      html("div", { class: "choices twos" }, ...buttons(extras)),
    );
  }

  // Opening a chapter closes another, which can pull the new one out of sight.
  find("#chapters").addEventListener("toggle", showOpenChapter, true);
  onOpen("school", () => post({ do: "school" }));
  return (/** @type {Reply} */ { school }) => {
    if (!school) return;
    find("#school-summary").textContent = school.summary;
    find("#chapters").replaceChildren(...school.chapters.map(fold));
    find("#other-lessons").replaceChildren(...buttons(school.others));
    find("#puzzles").replaceChildren(...buttons(school.puzzles));
    find("#levels").replaceChildren(...buttons(school.levels));
    find("#school").removeAttribute("data-waiting");
    showOpenChapter();
  };
}
