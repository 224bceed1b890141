// Go there, after the site has moved. Saved games cannot follow it to another host, so a player who
// has games that were never exported is first asked to take them.

import { find } from "../dom.js";
import { openDialog } from "./dialogs.js";

/** @import { Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */

/** @type {Post} */
let post;
/** @type {(isSafe: boolean) => void} */
let depart;

/**
 * @param {(isSafe: boolean) => void} leave is told whether every game had been exported already
 */
export function leaveWithGames(leave) {
  depart = leave;
  post({ do: "leaving" });
}

/** @param {Post} send */
export function createMoving(send) {
  post = send;
  // Even after Export here, the page cannot know that a file was really saved.
  find("#go-there").addEventListener("click", () => depart(false));
  return (/** @type {Reply} */ { unexported }) => {
    if (unexported) openDialog("moving");
    else if (unexported === false) depart(true);
  };
}
