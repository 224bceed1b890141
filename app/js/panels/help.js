// Help. Its words are in parts/help.html. This colours the cards in them, and draws the chart.

import { build } from "../build.js";
import { find, findAll, sentence } from "../dom.js";
import { say } from "../language.js";
import { cannotDownload } from "./backup.js";
import { bars } from "./charts.js";
import { onOpen } from "./dialogs.js";

/** A failed download raises no error, so first check that the host has the file. @param {Event} event */
async function download(event) {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const found = await fetch(href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (found) Object.assign(document.createElement("a"), { href, download: "" }).click();
  find("#download-status").textContent = found
    ? ""
    : say("The file can be had only when you are online.");
}

export function watchHelp() {
  document.querySelector("#help [download]")?.addEventListener("click", download);
  // page-text.js keeps each caption's first text node in the player's language, even off the page.
  const captions = findAll("#help figcaption span").map((span) => ({
    span,
    text: span.firstChild,
  }));
  onOpen("help", () => {
    for (const { span, text } of captions) span.replaceChildren(sentence(text?.nodeValue ?? ""));
    for (const link of findAll("#help [download]")) link.hidden = cannotDownload;
    const rows = build.odds.map(({ title, merci, rate }) => {
      const game = say(title);
      if (merci === "any") return { title: say("{game} with early merci", { game }), rate };
      return { title: merci ? say("{game} with merci", { game }) : game, rate };
    });
    find("#odds").replaceChildren(bars(rows));
  });
}
