// The Statistics dialog: progress, the figures of each rule set, the daily deals and past games.

import { button, find, findAll, html, offerButton } from "../dom.js";
import { dotted, listed, locale, say } from "../language.js";
import { createCalendar } from "./calendar.js";
import { columns, strengthChart, tiles } from "./charts.js";
import { showOptions, showSegments } from "./controls.js";
import { onOpen, openDialog } from "./dialogs.js";
import { chapterRing } from "./school.js";

/** @import { Figures, PastGame, Progress, Reply, Statistics } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

const [FIRST_GAMES, MORE_GAMES] = [8, 20];

/** @param {Progress} progress @param {Post} play */
function showProgress({ strength, school, wins, rows }, play) {
  const { lead, figure, certainty, history, diagnosis, offers } = strength;
  const path = html("button", { type: "button", class: "path", "data-open": "school" });
  path.append(...school.chapters.map(chapterRing), html("small", {}, school.next));
  const parts = [
    rows.length > 0 && tiles(rows),
    html("p", { class: figure ? "headline" : "note" }, lead, " ", html("b", {}, figure)),
    history.length > 1 && strengthChart(strength),
    certainty && html("p", { class: "note" }, certainty),
    diagnosis && html("p", {}, diagnosis),
    offers.length > 0 &&
      html("div", { class: "buttons" }, ...offers.map((each) => offerButton(each, play))),
    html("h3", {}, say("The path")),
    path,
  ];
  find("#progress").replaceChildren(...parts.flatMap((part) => part || []));
  find("#beside-par").textContent = wins;
}

/** @param {Figures} figures @param {Figures[]} all */
function showFigures({ key, kind, rows, comparison, homes }, all) {
  const ruleSets = new Map(all.map((each) => [each.key, each.rules]));
  showOptions(find("#stats-rules", HTMLSelectElement), [...ruleSets], key);
  const kinds = all.filter((each) => each.key === key).map((each) => [each.kind, each.deals]);
  showSegments(find("#stats-deals"), "deals", kinds, kind);

  find("#figures").replaceChildren(tiles(rows), html("p", {}, comparison));
  if (homes.length < 2) return;
  const heights = homes.map((home) => ({ value: home, share: home / 52, strong: home === 52 }));
  const title = say("Cards home, game by game, out of 52");
  find("#figures").append(
    columns(title, heights, [say("Earlier"), say("Latest")], listed(homes.map(String))),
  );
}

/** @param {PastGame} game @param {Post} play */
function pastGame({ title, detail, date, won, offers, shares }, play) {
  // In English, the date is written as the browser is set to write it.
  const day = new Date(1000 * date).toLocaleDateString(locale("default"), { dateStyle: "medium" });
  const buttons = offers.map((offer) => offerButton(offer, play));
  if (shares.length) buttons.push(button(say("Share"), () => openDialog("share", shares)));
  return html(
    "li",
    { class: won && "won" },
    html("p", {}, html("b", {}, title), " ", html("small", {}, dotted(day, detail))),
    html("div", { class: "buttons", role: "group", "aria-label": title }, ...buttons),
  );
}

/** @param {Post} post @param {Post} play */
export function createStatistics(post, play) {
  const showCalendar = createCalendar(play, (day) => {
    month = { day };
    ask();
  });
  /** The month that the calendar has been turned to. @type {{day?: string}} */
  let month = {};
  /** @type {Statistics} */
  let stats;
  let gamesShown = FIRST_GAMES;
  /** The figures that the player has turned to since the dialog opened. @type {{key?: string, kind?: string}} */
  let wanted = {};
  const ask = () => post({ do: "stats", index: gamesShown, ...month });

  function showWanted() {
    const same = stats.figures.filter(({ key }) => key === wanted.key);
    const figures = same.find(({ kind }) => kind === wanted.kind) ?? same[0];
    showFigures(figures ?? stats.figures[stats.shown], stats.figures);
  }

  function showGames() {
    const before = findAll("#past li").length;
    const askedForMore = document.activeElement === find("#more");
    find("#past").replaceChildren(...stats.games.map((game) => pastGame(game, play)));
    find("#no-games").hidden = stats.total > 0;
    find("#more").hidden = stats.games.length >= stats.total;
    if (askedForMore) findAll("#past li")[before]?.querySelector("button")?.focus();
  }

  find("#stats-filter").addEventListener("change", () => {
    const { value: key } = find("#stats-rules", HTMLSelectElement);
    wanted = { key, kind: find("#stats-deals :checked", HTMLInputElement).value };
    showWanted();
  });
  find("#more").addEventListener("click", () => {
    gamesShown += MORE_GAMES;
    ask();
  });
  onOpen("statistics", () => {
    [gamesShown, wanted, month] = [FIRST_GAMES, {}, {}];
    find("#statistics").toggleAttribute("data-waiting", true);
    ask();
  });

  return (/** @type {Reply} */ reply) => {
    if (reply.report) ask();
    if (!reply.stats) return;
    stats = reply.stats;
    showProgress(stats.progress, play);
    showWanted();
    find("#streak").replaceChildren(tiles(stats.streak));
    showCalendar(stats);
    showGames();
    find("#unreadable").textContent = stats.unreadable
      ? say(
          "Saved items that could not be read: {count}. They are kept, and Export includes them.",
          { count: stats.unreadable },
        )
      : "";
    find("#statistics").removeAttribute("data-waiting");
  };
}
