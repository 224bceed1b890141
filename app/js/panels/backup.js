// Export and Import, Copy and Paste, and Reset. The engine writes and reads the files and the text.

import { device } from "../device.js";
import { button, find, findAll, html, isoDay, offerButton } from "../dom.js";
import { say } from "../language.js";
import { watchFiles } from "./controls.js";
import { dialogNamed, onOpen, openDialog } from "./dialogs.js";

/** @import { Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

const MOST = { bytes: 20 * 1024 * 1024 };
/** The dialogs that show an outcome. The last three can open over Statistics. */
const REPORTING = ["statistics", "reset", "paste", "moving"];

/** An iPhone's Home Screen app has no downloads: it drops the file, or shows it with no way back. */
export const cannotDownload = device === "iphoneApp";

/** An Export button for use outside Statistics. It opens Statistics, which shows the outcome. */
export const exportButton = () =>
  button(say("Export"), () => {
    openDialog("statistics");
    find("#export").click();
  });

/** Say this at the foot of the dialog in front, which is always in sight. @param {string} text @param {HTMLElement[]} buttons */
export function report(text, ...buttons) {
  const offers = find("#report-offers");
  if (offers.contains(document.activeElement))
    offers.closest("dialog")?.querySelector("button")?.focus({ preventScroll: true });
  find("#report").textContent = text;
  offers.replaceChildren(...buttons);
}

/** The dialogs share one foot, which moves to the one in front. */
function shareFoot() {
  const foot = find("#outcome");
  for (const name of REPORTING) {
    onOpen(name, () => {
      report("");
      dialogNamed(name).append(foot);
    });
    dialogNamed(name).addEventListener("close", () => {
      if (!foot.closest("dialog")?.open) dialogNamed("statistics").append(foot);
    });
  }
}

/** @param {File} file @param {Post} post */
async function save(file, post) {
  const copyInstead = button(say("Copy instead"), () => post({ do: "copy" }));
  if (cannotDownload) {
    try {
      await navigator.share({ files: [file] });
    } catch {
      // The sheet opens only just after a press, and a long export may have outlasted it.
      const again = button(say("Save the file"), () => save(file, post));
      return report(say("The file is ready, but has not been saved."), again, copyInstead);
    }
  } else {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  // A page cannot tell whether a download was saved, and the browsers in chat apps drop them.
  const text = say("Exported as {file}. If no file arrived, copy your progress as text.", {
    file: file.name,
  });
  report(text, copyInstead);
  post({ do: "exported" });
}

/** @param {string} text @param {Post} post */
async function copy(text, post) {
  const copied = () => {
    report(say("Your progress is copied. Keep it in a note, or press Paste in another Lucie."));
    post({ do: "exported" });
  };
  try {
    await navigator.clipboard.writeText(text);
    copied();
  } catch {
    // Safari copies only straight after a press, and some browsers have no clipboard for pages.
    const attributes = { readonly: true, rows: 2, "aria-label": say("Your progress, as text") };
    const box = /** @type {HTMLTextAreaElement} */ (html("textarea", attributes, text));
    box.addEventListener("copy", () => {
      if (box.selectionEnd - box.selectionStart === text.length) setTimeout(copied);
    });
    const again = button(say("Copy this text"), () => {
      box.select();
      document.execCommand("copy");
    });
    report(say("The text is ready, but has not been copied."), box, again);
    box.select();
  }
}

/** @param {Post} post */
export function createBackup(post) {
  const input = find("#import-file", HTMLInputElement);
  const pasted = find("#paste textarea", HTMLTextAreaElement);
  /** @param {string} selector @param {() => void} act */
  function onPress(selector, act) {
    for (const element of findAll(selector)) element.addEventListener("click", act);
  }
  /** @param {{file: string} | {text: string}} source */
  function take(source) {
    report(say("Importing…"));
    post({ do: "import", ...source });
  }
  const refuse = (/** @type {string} */ reason) =>
    report(say("Nothing was imported. {reason}", { reason }));

  shareFoot();
  onPress("[data-backup=export]", () => post({ do: "export" }));
  onPress("[data-backup=copy]", () => post({ do: "copy" }));
  onPress("[data-backup=import]", () => input.click());
  onPress("#erase", () => post({ do: "reset" }));
  onPress("#import-text", () => take({ text: pasted.value }));
  watchFiles(input, MOST, (file) => take({ file }), refuse);
  onOpen("paste", () => {
    pasted.value = "";
  });

  return (/** @type {Reply} */ { file, progress_text: text, report: outcome }) => {
    const name = `lucie-${isoDay(new Date())}.json`;
    if (file) save(new File([file], name, { type: "application/json" }), post);
    if (text) copy(text, post);
    if (outcome) report(outcome.text, ...outcome.offers.map((offer) => offerButton(offer, post)));
  };
}
