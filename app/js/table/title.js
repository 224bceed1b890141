// The name of the game, above the table. Its room is fixed, and no word of it is ever cut off.

import { find, html, set } from "../dom.js";
import { dotted } from "../language.js";

const about = find("#about");
const lines = [find("#title"), find("#about small")];
let texts = lines.map((line) => line.textContent ?? "");

const fits = () =>
  lines[0].offsetHeight + lines[1].offsetHeight <= about.clientHeight &&
  lines.every((line) => line.scrollWidth <= line.clientWidth);

/**
 * A long name wraps, and is set smaller. If that is not enough, its last labels, such as the
 * "Practice" of "Hard · Practice", are left to screen readers and to the This game dialog.
 */
function fit() {
  for (const [i, line] of lines.entries()) line.textContent = texts[i];
  set(about, { "data-tight": false });
  if (fits()) return;
  set(about, { "data-tight": true });
  for (const i of [1, 0]) {
    const labels = texts[i].split(" · ");
    // The title keeps its first label, whatever happens.
    for (let kept = labels.length - 1; kept >= 1 - i && !fits(); kept--) {
      const rest = html("span", { class: "unseen" }, " ", dotted(...labels.slice(kept)));
      lines[i].replaceChildren(dotted(...labels.slice(0, kept)), rest);
    }
  }
}

/** @param {{title: string, subtitle: string}} heading */
export function showName({ title, subtitle }) {
  if (title === texts[0] && subtitle === texts[1]) return;
  texts = [title, subtitle];
  find("#game-name").textContent = dotted(title, subtitle);
  fit();
}

new ResizeObserver(fit).observe(about);
document.fonts.addEventListener("loadingdone", fit);
