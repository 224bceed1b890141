// Files in and out, for export and import. The engine writes and reads what is in them.

import { find, html, isoDay } from "../dom.js";

/** @import { Action } from "../protocol.js" */

const MOST_BYTES = 20 * 1024 * 1024; // checked here too, so that a huge file is never read

/** @param {string} text */
export function report(text) {
  find("#report").textContent = text;
}

/** @param {string} text */
export function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `lucie-${isoDay(new Date())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(action: Action) => void} send */
export function watchBackups(send) {
  const input = find("#import-file", HTMLInputElement);
  for (const id of ["#export", "#export-first"])
    find(id).addEventListener("click", () => send({ do: "export" }));
  find("#import").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) report("Nothing was imported from that file. It is over 20 MB.");
    else {
      report("Importing…");
      const reader = new FileReader();
      reader.onload = () => send({ do: "import", text: String(reader.result).split(",")[1] ?? "" });
      reader.onerror = () => report("Nothing was imported: that file could not be opened.");
      reader.readAsDataURL(file);
    }
    input.value = "";
  });
}
