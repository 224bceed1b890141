// Help. Its words are in the page; its pictures are drawn with the game's own cards on first opening.

import { build } from "../build.js";
import { find, findAll, html, sentence } from "../dom.js";
import { makeCard } from "../table/card.js";
import { cannotDownload } from "./backup.js";
import { bars } from "./charts.js";
import { onOpen } from "./dialogs.js";

/** @import { Post } from "./panels.js" */

/** One fan such as `9C 2D 7H*`, with a star on a card to point out, or `>` for an arrow. @param {string} part */
function picture(part) {
  if (part === ">") return html("span", { class: "arrow" }, "→");
  const cards = part.split(" ").map((name) => {
    const card = makeCard(name.slice(0, 2));
    card.classList.toggle("pointed", name.endsWith("*"));
    return card;
  });
  return html("span", { class: "hand" }, ...cards);
}

/** A download that fails says nothing, so first see that the file can be had. @param {Event} event */
async function download(event) {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  const found = await fetch(href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (found) Object.assign(document.createElement("a"), { href, download: "" }).click();
  find("#download-status").textContent = found
    ? ""
    : "The file can be had only when you are online.";
}

/** @param {Post} play */
export function watchHelp(play) {
  find("#learn").addEventListener("click", () => play({ do: "lesson" }));
  document.querySelector("#help [download]")?.addEventListener("click", download);
  onOpen("help", () => {
    if (find("#odds").children.length) return;
    for (const figure of findAll("[data-picture]"))
      figure.append(...(figure.dataset.picture ?? "").split("/").map(picture));
    for (const caption of findAll("#help figcaption"))
      caption.replaceChildren(sentence(caption.textContent ?? ""));
    for (const link of findAll("#help [download]")) link.hidden = cannotDownload;
    find("#odds").append(bars(build.odds));
  });
}
