// Export, Import and Reset. The engine writes and reads what is in the files.

import { device } from "../device.js";
import { button, find, findAll, isoDay, offerButton } from "../dom.js";
import { say } from "../language.js";
import { watchFiles } from "./controls.js";
import { onOpen, openDialog } from "./dialogs.js";

/** @import { Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

const MOST = { bytes: 20 * 1024 * 1024 };

/** An iPhone's Home Screen app has no downloads: it drops the file, or shows it with no way back. */
export const cannotDownload = device === "iphoneApp";

/** An Export button for use outside Statistics. It opens Statistics, which shows the outcome. */
export const exportButton = () =>
  button(say("Export"), () => {
    openDialog("statistics");
    find("#export").click();
  });

/** Say this at the foot of Statistics, which is always in sight. @param {string} text @param {HTMLElement[]} buttons */
export function report(text, ...buttons) {
  const offers = find("#report-offers");
  if (offers.contains(document.activeElement)) find("#import").focus({ preventScroll: true });
  find("#report").textContent = text;
  offers.replaceChildren(...buttons);
}

/** @param {File} file */
async function save(file) {
  if (cannotDownload) {
    try {
      await navigator.share({ files: [file] });
    } catch {
      // The sheet opens only just after a press, and a long export may have outlasted it.
      const again = button(say("Save the file"), () => save(file));
      return report(say("The file is ready, but has not been saved."), again);
    }
  } else {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  report(say("Exported as {file}.", { file: file.name }));
}

/** @param {Post} post */
export function createBackup(post) {
  const input = find("#import-file", HTMLInputElement);
  for (const element of findAll("#export, #export-first"))
    element.addEventListener("click", () => post({ do: "export" }));
  find("#erase").addEventListener("click", () => post({ do: "reset" }));
  find("#import").addEventListener("click", () => input.click());

  /** @param {string} file */
  function take(file) {
    report(say("Importing…"));
    post({ do: "import", file });
  }
  watchFiles(input, MOST, take, (reason) =>
    report(say("Nothing was imported. {reason}", { reason })),
  );
  onOpen("statistics", () => report(""));

  return (/** @type {Reply} */ { file, report: outcome }) => {
    const name = `lucie-${isoDay(new Date())}.json`;
    if (file) save(new File([file], name, { type: "application/json" }));
    if (outcome) report(outcome.text, ...outcome.offers.map((offer) => offerButton(offer, post)));
  };
}
