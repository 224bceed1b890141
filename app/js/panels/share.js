// Hands a link to the system's share sheet, or else to the clipboard, or else shows it.

import { build } from "../build.js";
import { openDialog } from "./dialogs.js";
import { button, find, html } from "../dom.js";
import { toast } from "../table/notices.js";

/** @import { Share } from "../protocol.js" */

/** @type {Record<string, string>} */
const ABOUT = {
  "The deal": "The same cards, from the start",
  "My result": "Rounds against par; it gives nothing away",
  "A replay": "Every move, to step through",
};

/** @param {Share[]} shares */
export function offerShares(shares) {
  find("#share textarea").hidden = true;
  const choices = shares.map((share) => {
    const choice = button("", () => send(share), { class: "choice" });
    choice.append(html("b", {}, share.label), html("span", {}, ABOUT[share.label] ?? ""));
    return choice;
  });
  find("#share .choices").replaceChildren(...choices);
  if (shares.length === 1) send(shares[0]);
  else if (shares.length) openDialog("share");
}

/** @param {Share} share */
async function send({ text, address }) {
  // A path on this disk is no use to a friend, but the deal box takes an address as it is.
  const site = location.protocol === "file:" ? build.url : location.origin + location.pathname;
  const link = site ? site + address : `Paste this into Lucie’s deal box: ${address}`;
  const whole = text ? `${text}\n${link}` : link;
  const dialog = find("#share", HTMLDialogElement);
  try {
    await navigator.share(site ? { ...(text && { text }), url: link } : { text: whole });
    dialog.close();
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(whole);
    dialog.close();
    if (document.querySelector("#statistics[open]")) find("#report").textContent = "Link copied.";
    else toast("Link copied");
  } catch {
    const box = find("#share textarea", HTMLTextAreaElement);
    [box.hidden, box.value] = [false, whole];
    openDialog("share");
    box.select();
  }
}
