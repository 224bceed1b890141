// What the build wrote into the page about itself.

import { find } from "./dom.js";

/**
 * @typedef {object} Build
 * @property {string} version changes with any file of the app
 * @property {string} runtime changes only with Pyodide's files
 * @property {string} url where the game is hosted, if the build was told
 * @property {Record<string, string>} browsers the least version of each
 * @property {Record<string, {url: string, size: number, hash: string}>} files what the engine needs
 * @property {{variant: string, title: string, acesHome: boolean, gaps: boolean}[]} variants
 * @property {Record<string, {name: string, hash: string, firstAid: Record<string, string>}>} languages
 *   all but English, by tag. `firstAid` holds the messages of rescue.js.
 * @property {number} dealPlace where the deal number stands in the array of a saved game
 * @property {number[]} gentle deals for a first visit
 * @property {{title: string, merci: boolean | "any", rate: number}[]} odds for the chart in Help
 */

/** @type {Build} */
export const build = JSON.parse(find("#build").textContent ?? "");

/** The single-file edition carries the engine's files inside the page. */
export const singleFile = document.querySelector("[data-file]") !== null;

/** False for a file on a disk, whose address begins `file:`, or on Android `content:`. */
export const isOnWeb = location.protocol.startsWith("http");
