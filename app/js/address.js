// Asks the host what is now at the game's address. The page runs from its offline copy, so without
// asking it would never learn that the game has moved.

/**
 * @typedef {object} Address
 * @property {"unchanged" | "moved" | "taken"} is an error from the host changes nothing, as it may pass
 * @property {string} [to] where it has moved, if the browser lets us know
 */

/** A host that cannot redirect, such as GitHub Pages, is given a page with this tag instead. */
const REFRESH = /<meta(?=[^>]*http-equiv=["']?refresh)[^>]*url\s*=\s*["']?([^"'>\s]+)/i;

/** @param {string} url @param {string} folder */
export const isPage = (url, folder) =>
  [folder, `${folder}index.html`].includes(url.split(/[?#]/)[0]);

/** Rejects if the host cannot be reached. @param {string} folder @returns {Promise<Address>} */
export async function lookAtAddress(folder) {
  const page = await fetch(folder, { cache: "no-cache", mode: "no-cors" });
  if (page.type === "opaque") {
    // It led to another host, which can be named only if it lets other sites read its pages.
    const readable = await fetch(folder, { cache: "no-cache" }).catch(() => null);
    return { is: "moved", to: readable?.url };
  }
  if (!page.ok) return { is: "unchanged" };
  if (!isPage(page.url, folder)) return { is: "moved", to: page.url };
  const text = await page.text();
  if (/id="?build\b/.test(text)) return { is: "unchanged" };
  const refresh = REFRESH.exec(text);
  return refresh ? { is: "moved", to: new URL(refresh[1], folder).href } : { is: "taken" };
}
