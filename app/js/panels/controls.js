// Controls that several panels use.

import { html } from "../dom.js";
import { say } from "../language.js";

/**
 * Make `group` a row of radio buttons. They are kept while the options stay the same, and so is focus.
 * @param {Element} group
 * @param {string} name
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 */
export function showSegments(group, name, options, chosen) {
  if (group.textContent !== options.map(([, label]) => label).join(""))
    group.replaceChildren(
      ...options.map(([value, label]) =>
        html("label", {}, html("input", { type: "radio", name, value }), label),
      ),
    );
  for (const input of group.querySelectorAll("input")) input.checked = input.value === chosen;
}

/**
 * Fill a drop-down list. Its options are kept while they stay the same.
 * A list cuts off a long label, so the chosen one is written in the element before it, which wraps.
 * @param {HTMLSelectElement} select
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 */
export function showOptions(select, options, chosen) {
  if (select.textContent !== options.map(([, label]) => label).join(""))
    select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  select.value = chosen;
  const writeChosen = () =>
    select.previousElementSibling?.replaceChildren(select.selectedOptions[0]?.text ?? "");
  select.onchange = writeChosen;
  writeChosen();
}

/** Make one of a grid's buttons its only stop for the Tab key. @param {Element} grid @param {Element | null} [stop] */
export function setTabStop(grid, stop) {
  const buttons = [...grid.querySelectorAll("button")];
  for (const each of buttons) each.tabIndex = each === (stop ?? buttons[0]) ? 0 : -1;
}

/** Let the arrow keys move among a grid's buttons, however they are laid out. @param {HTMLElement} grid */
export function watchArrows(grid) {
  /** @type {Record<string, number[]>} */
  const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  grid.addEventListener("keydown", (event) => {
    if (!ways[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [right, down] = ways[event.key];
    const from = /** @type {Element} */ (event.target).getBoundingClientRect();
    const ahead = [...grid.querySelectorAll("button")].flatMap((element) => {
      const { x, y } = element.getBoundingClientRect();
      const along = (x - from.x) * right + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
      return along > 4 ? { element, distance: along + 4 * aside } : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.element.focus();
  });
  grid.addEventListener("focusin", ({ target }) =>
    setTabStop(grid, /** @type {Element} */ (target)),
  );
}

/** @param {number} size the limit, in kilobytes */
const tooBig = (size) =>
  size < 1024
    ? say("That file is over {size} KB.", { size })
    : say("That file is over {size} MB.", { size: size / 1024 });

/**
 * Hand over each file chosen in `input`, as its bytes in base64. One that is too big is never read.
 * @param {HTMLInputElement} input
 * @param {{bytes: number}} most
 * @param {(file: string) => void} take
 * @param {(reason: string) => void} refuse
 */
export function watchFiles(input, most, take, refuse) {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = ""; // so that the same file can be chosen again
    if (file.size > most.bytes) return refuse(tooBig(most.bytes / 1024));
    const reader = new FileReader();
    reader.onload = () => take(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => refuse(say("That file could not be opened."));
    reader.readAsDataURL(file);
  });
}
