// The Statistics dialog: progress, the figures of each rule set, the daily deals and past games.

import { button, find, findAll, html, offerButton } from "../dom.js";
import { createCalendar } from "./calendar.js";
import { columns, percent, tiles } from "./charts.js";
import { showSegments } from "./controls.js";
import { onOpen, openDialog } from "./dialogs.js";

/** @import { Figures, PastGame, Progress, Reply, Statistics, Stretch } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

const [FIRST_GAMES, MORE_GAMES] = [8, 20];

/** @param {Progress} progress */
function showProgress({ headline, wins, stretches, rows }) {
  const ends = [...new Set([stretches[0]?.label, stretches.at(-1)?.label ?? ""])];
  const mostSlips = Math.max(1, ...stretches.map(({ slips }) => slips));

  /** @param {string} title @param {(stretch: Stretch) => {share: number, value: string}} measure */
  function chart(title, measure) {
    const heights = stretches.map((s, i) => ({
      ...measure(s),
      strong: i === stretches.length - 1,
    }));
    const inWords = stretches.map(({ label }, i) => `${label}: ${heights[i].value}`).join(". ");
    return columns(title, heights, ends, inWords);
  }
  const charts = [
    chart("Slips per game", ({ slips }) => ({ share: slips / mostSlips, value: slips.toFixed(1) })),
    chart("Rounds at par", ({ at_par: share }) => ({ share, value: percent(share) })),
  ];
  find("#progress").replaceChildren(
    html("p", { class: "headline" }, headline),
    html("div", { class: "pair" }, ...(stretches.length > 1 ? charts : [])),
    html("p", {}, wins),
    tiles(rows),
  );
}

/** @param {Figures} figures @param {Figures[]} all */
function showFigures({ rules, deals, rows, comparison, homes }, all) {
  const select = find("#stats-rules", HTMLSelectElement);
  const titles = [...new Set(all.map((each) => each.rules))];
  if (select.textContent !== titles.join(""))
    select.replaceChildren(...titles.map((title) => new Option(title, title)));
  select.value = rules;
  const kinds = all.filter((each) => each.rules === rules).map((each) => [each.deals, each.deals]);
  showSegments(find("#stats-deals"), "deals", kinds, deals);

  find("#figures").replaceChildren(tiles(rows), html("p", {}, comparison));
  if (homes.length < 2) return;
  const heights = homes.map((home) => ({ share: home / 52, strong: home === 52 }));
  const title = "Cards home, game by game, out of 52";
  find("#figures").append(columns(title, heights, ["Earlier", "Latest"], homes.join(", ")));
}

/** @param {PastGame} game @param {Post} play */
function pastGame({ title, detail, date, won, offers, shares }, play) {
  const day = new Date(1000 * date).toLocaleDateString(undefined, { dateStyle: "medium" });
  const buttons = offers.map((offer) => offerButton(offer, play));
  if (shares.length) buttons.push(button("Share", () => openDialog("share", shares)));
  return html(
    "li",
    { class: won && "won" },
    html("p", {}, html("b", {}, title), " ", html("small", {}, `${day} · ${detail}`)),
    html("div", { class: "buttons", role: "group", "aria-label": title }, ...buttons),
  );
}

/** @param {Post} post @param {Post} play */
export function createStatistics(post, play) {
  const showCalendar = createCalendar(play);
  /** @type {Statistics} */
  let stats;
  let listed = FIRST_GAMES;
  /** The figures that the player has turned to since the dialog opened. @type {{rules?: string, deals?: string}} */
  let wanted = {};
  const ask = () => post({ do: "stats", index: listed });

  function showWanted() {
    const same = stats.figures.filter(({ rules }) => rules === wanted.rules);
    const figures = same.find(({ deals }) => deals === wanted.deals) ?? same[0];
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
    const { value: rules } = find("#stats-rules", HTMLSelectElement);
    wanted = { rules, deals: find("#stats-deals :checked", HTMLInputElement).value };
    showWanted();
  });
  find("#more").addEventListener("click", () => {
    listed += MORE_GAMES;
    ask();
  });
  onOpen("statistics", () => {
    [listed, wanted] = [FIRST_GAMES, {}];
    find("#statistics").toggleAttribute("data-waiting", true);
    ask();
  });

  return (/** @type {Reply} */ reply) => {
    if (reply.report) ask();
    if (!reply.stats) return;
    stats = reply.stats;
    showProgress(stats.progress);
    showWanted();
    find("#streak").replaceChildren(tiles(stats.streak));
    showCalendar(stats);
    showGames();
    find("#unreadable").textContent = stats.unreadable
      ? `Saved items that could not be read: ${stats.unreadable}. They are kept, and Export includes them.`
      : "";
    find("#statistics").removeAttribute("data-waiting");
  };
}
