// The result of a game that has ended. One press puts it away, or back.

import { button, find, html, offerButton, sentence, set } from "../dom.js";
import { say } from "../language.js";
import { closeOnBack } from "../panels/dialogs.js";
import { markTerms } from "../terms.js";
import { announce } from "./notices.js";

/** @import { Offer, Result, RoundResult, View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

/** @param {string[][]} rows the first holds the headings */
const versusTable = ([headings, ...rows]) =>
  html(
    "table",
    {},
    html("tr", {}, ...headings.map((text) => html("th", {}, text))),
    ...rows.map((row) => html("tr", {}, ...row.map((text) => html("td", {}, text)))),
  );

/** A round beside its par. @param {RoundResult} result */
function round({ label, home, par, text, at_par: atPar }) {
  // Translators: the number of cards that are on the foundations.
  const score = html("b", {}, say("{n} home", { n: home }));
  const item = html("li", { "data-par": atPar }, html("small", {}, label), " ");
  item.append(score, " ", html("small", {}, text));
  item.style.setProperty("--share", String(par ? home / par : 1));
  return item;
}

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

  const quietButton = (/** @type {Offer} */ offer) =>
    set(offerButton(offer, send), { class: "quiet" });

  /** @param {Result} result */
  function draw(result) {
    const { title, summary, rounds, versus, news, verdict, takeaway, offers } = result;
    set(sheet, { "data-mood": result.mood });
    find("#result .score").textContent = result.score;
    find("#result .score").style.setProperty("--share", String(result.share));
    find("#result h2").textContent = title;
    find("#result hgroup p").textContent = summary;
    const list = html("ol", {}, ...rounds.map(round));
    find("#result .rounds").replaceChildren(versus.length ? versusTable(versus) : list);
    const said = find("#result .verdict");
    said.replaceChildren(sentence(verdict), html("small", {}, takeaway));
    if (news) said.prepend(html("strong", {}, news), " ");
    markTerms(sheet);
    if (offered !== JSON.stringify(offers)) {
      const main = offers.filter(({ primary }) => primary).map((each) => offerButton(each, send));
      const rest = offers.filter(({ primary }) => !primary).map(quietButton);
      find("#result .buttons").replaceChildren(...main, ...rest);
    }
    offered = JSON.stringify(offers);
    if (verdict && announced !== title) {
      announced = title;
      // A screen reader would read out the dots between the summary's labels.
      announce(`${title}\n${summary.replaceAll(" ·", ",")}. ${news} ${verdict}`);
    }
  }

  return {
    /** Returns the button that brings the sheet back, if it has been put away. @param {View} view */
    show({ result }) {
      if (!result) [putAway, announced] = [false, ""];
      else if (drawn !== JSON.stringify(result)) draw(result);
      drawn = JSON.stringify(result);
      sheet.hidden = !result || putAway;
      closeOnBack(sheet.hidden ? null : toggle);
      return putAway ? [button(say("Result"), toggle, { class: "primary" })] : [];
    },
  };
}
