// Starts the panels, and hands each its part of the engine's replies.

import { toast } from "../table/notices.js";
import { watchTerms } from "../terms.js";
import { createBackup } from "./backup.js";
import { closeDialogs, setWayBack, watchDialogs } from "./dialogs.js";
import { createGame } from "./game.js";
import { watchHelp } from "./help.js";
import { createMenu } from "./menu.js";
import { createMoving } from "./moving.js";
import { createOwn } from "./own.js";
import { createSchool } from "./school.js";
import { createShare } from "./share.js";
import { createStatistics } from "./statistics.js";

/** @import { Action, Reply } from "../protocol.js" */
/** @typedef {(action: Action) => void} Post */

/** @param {Post} post */
export function watchPanels(post) {
  /** For an action whose outcome is on the table. @type {Post} */
  function play(action) {
    closeDialogs();
    post(action);
  }

  watchDialogs(post);
  watchHelp();
  watchTerms();
  const panels = [
    createGame(post, play),
    createMenu(post, play),
    createOwn(post, play),
    createSchool(post, play),
    createShare(post),
    createStatistics(post, play),
    createBackup(post),
    createMoving(post),
  ];
  return {
    /** @param {Reply} reply */
    receive(reply) {
      if (reply.view) setWayBack(reply.view.back);
      for (const receive of panels) receive(reply);
      if (!reply.failure) return;
      closeDialogs();
      toast(reply.failure);
    },
  };
}
