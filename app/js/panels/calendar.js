// The calendar of daily deals, a month at a time. Any day up to today can be played.

import { button, find, html, isoDay, set } from "../dom.js";
import { firstWeekday, later, listed, locale, say } from "../language.js";
import { setTabStop, watchArrows } from "./controls.js";

/** @import { Statistics } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

// Translators: how a day's deal stands, read out after its date.
const STATES = {
  won: later("won"),
  played: later("lost"),
  "in progress": later("in progress"),
  "put aside": later("put aside"),
};

/**
 * Returns the function that draws it.
 * @param {Post} play
 * @param {(day: string) => void} askForMonth is given a day of the month that the player turns to
 */
export function createCalendar(play, askForMonth) {
  const grid = find("#calendar");
  /** @type {Statistics} */
  let stats;
  /** The first day of the month that was last drawn or asked for. */
  let wanted = new Date();

  /** @param {Date} date */
  function cell(date) {
    const [day, number] = [isoDay(date), String(date.getDate())];
    if (day > stats.today) return html("span", { "aria-hidden": "true" }, number);
    const { state, late, rules, action } = stats.days[day] ?? {};
    const name = date.toLocaleDateString(locale(), { day: "numeric", month: "long" });
    const outcome = state ? say(STATES[state]) : say("not played");
    return button(number, () => play(action ?? { do: "new", text: "daily", day }), {
      "aria-label": listed([name, outcome, late && say("late"), rules]),
      title: rules,
      "aria-current": day === stats.today && "date",
      "data-day": state,
      "data-late": late,
    });
  }

  function draw() {
    const [year, month] = stats.month.split("-").map(Number);
    const dateOf = (/** @type {number} */ day) => new Date(year, month - 1, day);
    const first = dateOf(1);
    wanted = first;
    const cells = [];
    for (let day = 1; dateOf(day).getMonth() === first.getMonth(); day++)
      cells.push(cell(dateOf(day)));
    cells[0].style.gridColumnStart = String(((first.getDay() + 7 - firstWeekday()) % 7) + 1);
    const weekdays = [0, 1, 2, 3, 4, 5, 6].map((day) => {
      const date = new Date(2024, 0, firstWeekday() + day); // that year began on a Monday
      return html(
        "b",
        { "aria-hidden": "true" },
        date.toLocaleDateString(locale(), { weekday: "narrow" }),
      );
    });
    grid.replaceChildren(...weekdays, ...cells);
    setTabStop(grid, grid.querySelector("[aria-current]"));
    find("#month").textContent = first.toLocaleDateString(locale(), {
      month: "long",
      year: "numeric",
    });
    set(find("#later"), { "aria-disabled": stats.today.startsWith(stats.month) && "true" });
  }

  /** @param {number} months */
  function turnBack(months) {
    const first = new Date(wanted.getFullYear(), wanted.getMonth() - months, 1);
    if (!stats || isoDay(first) > stats.today) return;
    wanted = first;
    askForMonth(isoDay(first));
  }

  watchArrows(grid);
  find("#earlier").addEventListener("click", () => turnBack(1));
  find("#later").addEventListener("click", () => turnBack(-1));

  return (/** @type {Statistics} */ latest) => {
    stats = latest;
    draw();
  };
}
