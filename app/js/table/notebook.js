// The lists beside the table on a wide screen: the next cards, the lines tried and the round's moves.

import { button, find, html, sentence, set } from "../dom.js";
import { listed, plural, say } from "../language.js";
import { makeCard, spoken } from "./card.js";

/** @import { Notebook, NotebookEntry } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const room = matchMedia("(orientation: landscape) and (min-height: 500px)"); // as in notebook.css

/** Returns the function that shows a notebook. @param {Send} send */
export function createNotebook(send) {
  const nextCards = find("#next-cards button");
  /** @type {Notebook | null} */
  let latest = null;
  nextCards.addEventListener("click", () => send({ do: "next" }));
  room.addEventListener("change", () => show(latest));

  /** @param {NotebookEntry} entry @param {string} count */
  function item({ label, action }, count) {
    const press = button("", () => send(action));
    press.append(sentence(label), " ", html("small", {}, count));
    return html("li", {}, press);
  }

  /**
   * Items that are unchanged stay, so that the one with the focus keeps it.
   * @param {string} selector @param {NotebookEntry[]} entries @param {(home: number) => string} count
   */
  function fill(selector, entries, count) {
    const list = find(`${selector} ol`);
    const items = entries.map((entry) => item(entry, count(entry.home)));
    let same = 0;
    while (items[same] && items[same].textContent === list.children[same]?.textContent) same++;
    if (list.dataset.from !== JSON.stringify(entries[0]?.action)) same = 0;
    list.dataset.from = JSON.stringify(entries[0]?.action);
    for (const old of [...list.children].slice(same)) old.remove();
    list.append(...items.slice(same));
    find(selector).hidden = !entries.length;
    return [...list.querySelectorAll("button")];
  }

  /** @param {Notebook | null} notebook */
  function show(notebook) {
    latest = notebook;
    find("#notebook").hidden = !notebook;
    if (!notebook || !room.matches) return;
    const { next, moves, now, mark, lines } = notebook;
    const name = say("Next for home: {cards}.", { cards: listed(next.map(spoken)) });
    if (nextCards.lastChild?.textContent !== name)
      nextCards.replaceChildren(...next.map(makeCard), html("span", { class: "unseen" }, name));

    const best = Math.max(...lines.map(({ home }) => home));
    const homes = (/** @type {number} */ n) => plural("{n} card home", "{n} cards home", n);
    for (const [i, line] of fill("#lines", lines, homes).entries())
      set(line, { "data-best": lines[i].home === best });

    const made = fill("#round-moves", moves, (home) => (home ? `+${home}` : ""));
    for (const [i, move] of made.entries())
      set(move, {
        "aria-current": i === now && "step",
        "data-undone": i > now,
        "data-mark": i === mark,
        tabindex: Math.abs(i - now) > 1 ? -1 : null, // Tab stops only beside the present move
      });
    requestAnimationFrame(() => made[now]?.scrollIntoView({ block: "nearest" }));
  }

  return show;
}
