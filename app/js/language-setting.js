// Keeps the language in step with Settings and with the browser, and says so if it cannot be had.

import { build } from "./build.js";
import { find } from "./dom.js";
import { inEachLanguage, inUse, say } from "./language.js";
import { settings } from "./settings.js";
import { tell } from "./table/notices.js";

/** @type {import("./choose-language.js").Languages} */
const { follow } = Reflect.get(self, "languages");

export async function followLanguage() {
  const missing = await follow(settings);
  const trouble =
    missing &&
    say(
      "{language} could not be downloaded. Connect to the internet, and reload if it does not appear.",
      {
        language: build.languages[missing].name,
      },
    );
  find("#language-status").textContent = trouble;
  tell("language", trouble);
}

export function watchLanguage() {
  for (const name of ["languagechange", "online"]) window.addEventListener(name, followLanguage);
  inEachLanguage(() => {
    find("#english-indices").hidden = inUse().letters === "AJQK";
  });
  followLanguage();
}
