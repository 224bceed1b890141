// The Your own table dialog. The text in its box is the layout: tapping cards writes that text, and
// only the engine reads it.

import { find, findAll, sentence, set } from "../dom.js";
import { say, sayAs } from "../language.js";
import * as storage from "../storage.js";
import { spoken } from "../table/card.js";
import { watchFiles } from "./controls.js";
import { dialogNamed, onOpen } from "./dialogs.js";
import { Entry } from "./entry.js";
import { createPicker } from "./picker.js";
import { createRules } from "./rules.js";

/** @import { Action, Draft, Menu, Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */
/** @import { Rules } from "./rules.js" */

const VERSION = 1;
const MOST = { bytes: 64 * 1024, words: "64 KB" };

/** @param {any} kept */
const isDraft = ({ version, text, variant, merci, redeals }) =>
  version === VERSION &&
  [text, variant].every((each) => typeof each === "string") &&
  [false, true, "any"].includes(merci) &&
  (redeals === undefined || Number.isInteger(redeals));

/** @param {Post} post @param {Post} play */
export function createOwn(post, play) {
  const box = find("#own textarea", HTMLTextAreaElement);
  const textFold = find("#own-text", HTMLDetailsElement);
  const fileInput = find("#own-file", HTMLInputElement);
  /** With no number of redeals, the engine decides. @type {Rules} */
  let rules = { variant: "classic", merci: false };
  let entry = new Entry([]);
  /** @type {Menu | undefined} */
  let menu;
  /** Drafts that were sent and are not yet answered. Only the last answer is about the box. */
  let unanswered = 0;
  /** Where the box's text came from. Tapped cards are drawn at once; the rest wait to be read. */
  let source = /** @type {"taps" | "text" | "file"} */ ("text");
  /** What to do once the box has been read, if it can be played. @type {(() => void) | null} */
  let wanted = null;

  const draw = createPicker((change) => {
    const before = entry.text;
    entry.refused = "";
    change(entry);
    draw(entry);
    showPlace();
    if (entry.text !== before) [box.value, source] = [entry.text, "taps"];
    ask();
  });
  const showRules = createRules(
    "own",
    () => say("Redeals left"),
    (change) => {
      rules = { ...rules, ...change };
      ask();
    },
    true,
  );

  /** @param {string} [file] to read in place of the box */
  function ask(file) {
    unanswered++;
    const text = box.value;
    const entered = textFold.open ? "typed" : text === entry.text ? "tapped" : "hidden";
    post({ do: "draft", text, file, entered, starting: Boolean(wanted), ...rules });
    if (menu) showRules(menu, rules);
    keep();
  }

  function keep() {
    if (box.value.length <= MOST.bytes)
      storage.write({ draft: JSON.stringify({ version: VERSION, text: box.value, ...rules }) });
  }

  /** @param {string} text */
  function tell(text, isFault = false) {
    const status = set(find("#own-status"), { "data-fault": isFault });
    if (status.textContent !== text) status.replaceChildren(sentence(text));
  }

  function showPlace() {
    const place = document.querySelector('#own-fans :is(.next, [aria-pressed="true"])');
    place?.scrollIntoView({ block: "nearest" });
  }

  /** A tap rewrites the box, so taps wait until all that was typed there has been read. @param {boolean} allowed */
  function allowTaps(allowed) {
    for (const part of findAll("#own [data-taps]")) part.inert = !allowed;
  }

  /** What the picker is waiting for, if it is in the middle of a correction. */
  function prompt() {
    if (entry.chosen)
      return say(
        "Tap a card to replace the {card}. If you skipped a card here, tap “Insert before” first.",
        {
          card: spoken(entry.chosen),
        },
      );
    if (entry.refused)
      return say("The {card} is in already. To correct it, tap it in its fan.", {
        card: spoken(entry.refused),
      });
    return entry.skipped
      ? say("Tap the card that was skipped. The later ones will move along.")
      : "";
  }

  /** @param {Draft} draft */
  function show({ text, fans, readable, playable, shows_text: showsText, fault, remark, warns }) {
    if (source === "file") {
      source = "text";
      if (text === null) return tell(fault, true);
      box.value = text;
      keep();
    }
    if (source === "text" && JSON.stringify(fans) !== JSON.stringify(entry.filled)) {
      entry = new Entry(fans);
      draw(entry);
      if (!textFold.open) showPlace();
    }
    allowTaps(readable);
    textFold.open ||= showsText;
    tell(fault || prompt() || remark, Boolean(fault) || (warns && !prompt()));
    if (playable && dialogNamed("own").open) wanted?.();
    wanted = null;
  }

  /** @param {string} text */
  function write(text) {
    if (box.value !== text) box.value = text;
    source = "text";
    allowTaps(false);
    ask();
  }

  /** @param {Action[]} after */
  function start(...after) {
    wanted = () => {
      for (const action of [{ do: "own", text: box.value, ...rules }, ...after])
        play(/** @type {Action} */ (action));
    };
    ask();
  }

  /** @param {string} file */
  function read(file) {
    source = "file";
    ask(file);
  }

  box.addEventListener("input", () => write(box.value));
  watchFiles(fileInput, MOST, read, (reason) => tell(reason, true));
  find("#own-open").addEventListener("click", () => fileInput.click());
  find("#own-play").addEventListener("click", () => start());
  find("#own-par").addEventListener("click", () => start({ do: "par" }));

  // Clearing is undone by the same button, until something else is entered.
  let cleared = "";
  find("#own-clear").addEventListener("click", () => {
    const text = box.value;
    write(text ? "" : cleared);
    cleared = text;
  });

  onOpen("own", () => {
    const { text, variant, merci, redeals } = storage.readJSON("draft", isDraft) ?? {
      text: "",
      ...rules,
    };
    rules = { variant, merci, redeals };
    for (const fold of findAll("#own details")) fold.removeAttribute("open");
    draw(entry);
    post({ do: "menu" });
    write(text);
  });

  return (/** @type {Reply} */ reply) => {
    if (reply.menu) {
      menu = reply.menu;
      showRules(menu, rules);
    }
    if (!reply.draft || --unanswered) return;
    show(reply.draft);
    set(find("#own-clear"), { hidden: !box.value && !cleared }).textContent = box.value
      ? say("Clear the table")
      : sayAs("a table that was cleared", "Bring it back");
  };
}
