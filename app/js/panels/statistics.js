// The Statistics dialog: figures, the calendar and past games.

import { bars, calendar, homesChart } from "./charts.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { button, find, html } from "../dom.js";
import { offerShares } from "./share.js";

/** @import { Action, PastGame, Statistics, View } from "../protocol.js" */

const PAGE = 20;

/** @param {(action: Action) => void} send */
export function createStatistics(send) {
  const rules = find("#stats-rules", HTMLSelectElement);
  const chosen = find("#stats-chosen", HTMLInputElement);
  const month = new Date();
  /** @type {Statistics | undefined} */
  let stats;
  let [listed, wanted] = [PAGE, ""];
  const refresh = () => send({ do: "stats", index: listed });
  const keyOf = (/** @type {{variant: string, merci: boolean}} */ { variant, merci }) =>
    variant + (merci ? "+merci" : "");

  function showFigures() {
    const figures = stats?.figures.find((f) => keyOf(f) === wanted && f.chosen === chosen.checked);
    if (!figures) return;
    const { rows, rate, best_play: best, homes } = figures;
    const tiles = rows.map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    );
    const rates = [
      ...(rate === null ? [] : [{ title: "You", rate }]),
      ...(best === null ? [] : [{ title: "Best play", rate: best }]),
    ];
    find("#figures").replaceChildren(html("dl", { class: "tiles" }, ...tiles), bars(rates));
    if (homes.length)
      find("#figures").append(
        html("h3", {}, "Cards home, game by game"),
        homesChart(homes),
        html("p", { class: "note" }, "The dashed line is all 52."),
      );
  }

  function showCalendar(months = 0) {
    month.setMonth(month.getMonth() + months, 1);
    find("#month").textContent = month.toLocaleDateString("en", { month: "long", year: "numeric" });
    find("#calendar").replaceChildren(calendar(month, stats?.days ?? {}));
  }

  /** @param {PastGame} game */
  function pastGame({ title, detail, played, won, offers, shares }) {
    const day = new Date(1000 * played).toLocaleDateString(undefined, { dateStyle: "medium" });
    const buttons = offers.map(({ label, action }) =>
      button(label, () => {
        closeDialogs();
        send(action);
      }),
    );
    return html(
      "li",
      { class: won && "won" },
      html("p", {}, html("b", {}, title), html("span", {}, `${day} · ${detail}`)),
      html(
        "div",
        { class: "buttons" },
        ...buttons,
        button("Share", () => offerShares(shares)),
      ),
    );
  }

  find("#stats-filter").addEventListener("change", () => {
    wanted = rules.value;
    showFigures();
  });
  find("#earlier").addEventListener("click", () => showCalendar(-1));
  find("#later").addEventListener("click", () => showCalendar(1));
  find("#more").addEventListener("click", () => {
    listed += PAGE;
    refresh();
  });

  return {
    refresh,

    /** @param {View | null} view */
    open(view) {
      [listed, wanted] = [PAGE, view ? keyOf(view) : "classic"];
      chosen.checked = view?.kind === "winnable" || view?.kind === "daily";
      find("#stats-any", HTMLInputElement).checked = !chosen.checked;
      month.setTime(Date.now());
      find("#report").textContent = "";
      openDialog("statistics");
      refresh();
    },

    /** @param {Statistics} latest */
    show(latest) {
      stats = latest;
      const options = stats.figures.filter((figures) => !figures.chosen);
      rules.replaceChildren(...options.map((f) => html("option", { value: keyOf(f) }, f.title)));
      rules.value = wanted;
      showFigures();
      showCalendar();
      find("#past").replaceChildren(...stats.games.map(pastGame));
      find("#no-games").hidden = stats.total > 0;
      find("#more").hidden = stats.games.length >= stats.total;
      find("#unreadable").textContent = stats.unreadable
        ? `Saved items that could not be read: ${stats.unreadable}. They are kept, and Export includes them.`
        : "";
    },
  };
}
