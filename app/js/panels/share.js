// The Share dialog. It hands a link to the system's share sheet or the clipboard, or else shows it.

import { build, isOnWeb } from "../build.js";
import { button, choiceButton, find, html, set } from "../dom.js";
import { say } from "../language.js";
import { toast } from "../table/notices.js";
import { report } from "./backup.js";
import { dialogNamed, onOpen } from "./dialogs.js";

/** @import { Reply, Share } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

// A path on this disk is no use to a friend. With no site to link to, we share only the query,
// which any copy of Lucie accepts in place of a deal number.
const site = isOnWeb ? location.origin + location.pathname : build.url;

/** @param {Share} share */
function message({ text, address }) {
  const link =
    address &&
    (site
      ? site + address
      : say("In Lucie, press the game’s name and paste this: {address}", { address }));
  return [text, link].filter(Boolean).join("\n");
}

/** @param {string} status @param {string} [text] to be copied by hand */
function showStatus(status, text = "") {
  find("#share-status").textContent = status;
  const box = find("#share textarea", HTMLTextAreaElement);
  [box.hidden, box.value] = [!text, text];
  if (!text) return;
  box.focus();
  box.select();
}

/** @param {Share} share */
async function copy(share) {
  try {
    await navigator.clipboard.writeText(message(share));
  } catch {
    return showStatus(say("This browser would not copy it. Copy it from the box."), message(share));
  }
  dialogNamed("share").close();
  (dialogNamed("statistics").open ? report : toast)(
    share.address ? say("Link copied") : say("Text copied"),
  );
}

/** @param {Share} share */
async function send(share) {
  // Given both a text and a url, some targets keep only one, as Copy does on an iPhone.
  const whole = message(share);
  try {
    await navigator.share(site && !share.text ? { url: whole } : { text: whole });
    dialogNamed("share").close();
  } catch (error) {
    // The error is the same whether the player closed the sheet or it had no app to send to.
    if (error instanceof DOMException && error.name === "AbortError")
      showStatus(say("Nothing was sent. You can copy it instead."));
    else copy(share);
  }
}

/** @param {Share[]} shares */
function show(shares) {
  const rows = shares.map((each, i) => {
    const share = { ...each, primary: i === 0 };
    if (!share.address || !navigator.share) return choiceButton(share, () => copy(share));
    const beside = button(say("Copy"), () => copy(share), {
      "aria-label": say("Copy: {choice}", { choice: share.label }),
    });
    const main = choiceButton(share, () => send(share));
    return html("div", { class: "beside" }, main, beside);
  });
  find("#share .choices").replaceChildren(...rows.slice(0, 1));
  find("#share details .choices").replaceChildren(...rows.slice(1));
  set(find("#share details"), { open: false, hidden: rows.length < 2 });
  find("#share").toggleAttribute("data-waiting", !shares.length);
  if (shares.length) find("#share .choice").focus();
}

/** @param {Post} post */
export function createShare(post) {
  // A past game brings its own shares.
  onOpen("share", (/** @type {Share[] | null} */ shares) => {
    showStatus("");
    show(shares ?? []);
    if (!shares) post({ do: "shares" });
  });
  return (/** @type {Reply} */ { shares }) => shares && show(shares);
}
