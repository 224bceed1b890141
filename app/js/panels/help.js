// Draws the pictures in Help, with the game's own cards, when it is first opened.

import { build } from "../build.js";
import { makeCard } from "../table/card.js";
import { bars } from "./charts.js";
import { openDialog } from "./dialogs.js";
import { find, findAll, html, write } from "../dom.js";

/** `9C 2D 7H* > 8H`: fans apart by `/` or an arrow, with a star on a card to point out. @param {string} part */
function picture(part) {
  if (part === ">") return html("span", { class: "arrow" }, "→");
  const cards = part
    .trim()
    .split(" ")
    .map((name) => {
      const card = makeCard(name);
      card.classList.toggle("pointed", name.endsWith("*"));
      return card;
    });
  return html("span", { class: "hand" }, ...cards);
}

export function openHelp() {
  if (!find("#odds").children.length) {
    for (const figure of findAll("[data-picture]")) {
      const parts = (figure.dataset.picture ?? "").split(/\/|(>)/).filter(Boolean);
      figure.append(...parts.map(picture));
    }
    for (const caption of findAll("#help figcaption")) {
      const text = caption.textContent ?? "";
      caption.replaceChildren();
      write(caption, text);
    }
    find("#odds").append(bars(build.odds));
  }
  openDialog("help");
}
