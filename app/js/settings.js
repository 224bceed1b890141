// The player's settings: remembered, and tied to the controls that carry their names.

import { find } from "./dom.js";
import * as storage from "./storage.js";

const VERSION = 1;

export const settings = {
  tapToMove: true,
  autoPlay: true,
  askRedeal: true,
  showPar: false,
  showChance: false,
  showKnots: false,
  fourColour: false,
  spread: "down",
  showTimer: true,
  leftHanded: false,
  sound: false,
  haptics: false,
};

/** The same object, by name. @type {Record<string, boolean | string>} */
const values = settings;
const form = find("#settings form", HTMLFormElement);
const inputs = [...form.querySelectorAll("input")];
const stored = () => storage.readJSON("settings", (value) => value.version === VERSION) ?? {};

export function loadSettings() {
  const found = stored();
  for (const name of Object.keys(values))
    if (typeof found[name] === typeof values[name]) values[name] = found[name];
  for (const input of inputs) {
    const value = values[input.name];
    input.checked = input.type === "radio" ? input.value === value : value === true;
  }
  const { classList } = document.body;
  classList.toggle("four-colour", settings.fourColour);
  classList.toggle("left-handed", settings.leftHanded);
  find("#timer").hidden = !settings.showTimer;
}

/** @param {(name: string) => void} changed */
export function watchSettings(changed) {
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const value = target.type === "radio" ? target.value : target.checked;
    const all = { version: VERSION, ...settings, ...stored(), [target.name]: value };
    storage.write({ settings: JSON.stringify(all) });
    loadSettings();
    changed(target.name);
  });
}
