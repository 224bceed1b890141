// The player's settings: remembered, and tied to the controls that carry their names.

import { build } from "./build.js";
import { find, html, set } from "./dom.js";
import * as storage from "./storage.js";

const VERSION = 1;

const DEFAULTS = {
  tapToMove: true,
  autoPlay: true,
  askRedeal: true,
  nudgeFirst: false,
  showPar: false,
  showChance: false,
  showKnots: false,
  catchSlips: false,
  showSafe: false,
  autoFree: false,
  language: "auto",
  englishIndices: false,
  theme: "system",
  fourColour: false,
  felt: "green",
  deck: "classic",
  spread: "auto",
  speed: "usual",
  showTimer: true,
  leftHanded: false,
  sound: false,
  haptics: false,
};

export const settings = { ...DEFAULTS };

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const form = find("#settings form", HTMLFormElement);
for (const [value, { name }] of Object.entries({ en: { name: "English" }, ...build.languages })) {
  const input = html("input", { type: "radio", name: "language", value });
  find("#languages").append(
    html("label", {}, input, html("b", { lang: value, translate: "no" }, name)),
  );
}
const inputs = [...form.querySelectorAll("input")];
const stored = () => storage.readJSON("settings", (value) => value.version === VERSION) ?? {};

/** A stored value counts only if its control could have given it. @param {string} name @param {unknown} value */
const isOffered = (name, value) =>
  inputs.some(
    (input) =>
      input.name === name &&
      (input.type === "radio" ? input.value === value : typeof value === "boolean"),
  );

export function loadSettings() {
  const found = Object.entries(stored()).filter(([name, value]) => isOffered(name, value));
  /** @type {Record<string, unknown>} */
  const values = Object.assign(settings, DEFAULTS, Object.fromEntries(found));
  for (const input of inputs)
    input.checked = values[input.name] === (input.type === "radio" ? input.value : true);
  showTheme();
  document.body.classList.toggle("four-colour", settings.fourColour);
  document.body.classList.toggle("left-handed", settings.leftHanded);
  find("#timer").hidden = !settings.showTimer;
}

function showTheme() {
  const system = systemIsDark.matches ? "dark" : "light";
  const theme = settings.theme === "system" ? system : settings.theme;
  const root = set(document.documentElement, { "data-theme": theme, "data-felt": settings.felt });
  // The browser's own bars take the colour of the felt's edge.
  set(find("meta[name=theme-color]"), { content: getComputedStyle(root).backgroundColor });
}

/**
 * @param {(isLanguage: boolean) => void} changed is called after a change here, in another tab, or
 *   by an import: once for the language and its letters, and once for all the rest
 */
export function watchSettings(changed) {
  function halves() {
    const { language, englishIndices, ...rest } = settings;
    return [JSON.stringify(rest), `${language} ${englishIndices}`];
  }
  function reload() {
    const before = halves();
    loadSettings();
    for (const [i, half] of halves().entries()) if (half !== before[i]) changed(i === 1);
  }
  systemIsDark.addEventListener("change", showTheme);
  storage.watch((key) => (key ?? "settings") === "settings" && reload());
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const value = target.type === "radio" ? target.value : target.checked;
    const all = { version: VERSION, ...settings, ...stored(), [target.name]: value };
    storage.write({ settings: JSON.stringify(all) });
  });
}
