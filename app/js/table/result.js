// The sheet that lies over the table when a game has ended. One press puts it away, or back.

import { button, find, html, offerButton, sentence } from "../dom.js";
import { announce } from "./notices.js";

/** @import { Result } from "../protocol.js" */
/** @import { Send } from "./table.js" */

/** @param {string[][]} rows the first holds the headings */
const versusTable = ([headings, ...rows]) =>
  html(
    "table",
    {},
    html("tr", {}, ...headings.map((text) => html("th", {}, text))),
    ...rows.map((row) => html("tr", {}, ...row.map((text) => html("td", {}, text)))),
  );

/** @param {Send} send @param {() => void} redraw */
export function createResult(send, redraw) {
  const sheet = find("#result");
  let [putAway, drawn, offered, announced] = [false, "", "", ""];

  function toggle() {
    putAway = !putAway;
    redraw();
  }
  find("#result .icon").addEventListener("click", toggle);
  sheet.addEventListener("keydown", ({ key }) => key === "Escape" && toggle());

  /** @param {Result} result */
  function draw({ title, summary, rounds, versus, verdict, offers }) {
    find("#result h2").textContent = title;
    find("#result .summary").textContent = summary;
    const list = html("ul", {}, ...rounds.map((text) => html("li", {}, text)));
    find("#result .rounds").replaceChildren(versus.length ? versusTable(versus) : list);
    find("#result .verdict").replaceChildren(sentence(verdict));
    if (offered !== JSON.stringify(offers))
      find("#result .buttons").replaceChildren(...offers.map((each) => offerButton(each, send)));
    offered = JSON.stringify(offers);
    if (verdict && announced !== title) {
      announced = title;
      announce(`${title}. ${summary.replaceAll(" ·", ",")}. ${verdict}`);
    }
  }

  return {
    /** Returns the button that brings the sheet back, if it has been put away. @param {Result | null} result */
    show(result) {
      if (!result) [putAway, announced] = [false, ""];
      else if (drawn !== JSON.stringify(result)) draw(result);
      drawn = JSON.stringify(result);
      sheet.hidden = !result || putAway;
      return putAway ? [button("Result", toggle, { class: "primary" })] : [];
    },
  };
}
