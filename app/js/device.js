// Which way of running a page this is, of those that differ in how they keep games and save files.

/** Only Apple's browsers have this. It is true in an installed app, on a Mac as on an iPhone. */
const standalone = Reflect.get(navigator, "standalone");

const { userAgent, platform, maxTouchPoints } = navigator;

function place() {
  // Firefox gives each file on a disk a storage of its own, which it finds by the file's path.
  if (location.protocol === "file:" && /Firefox\//.test(userAgent)) return "firefoxFile";
  if (standalone === undefined) return "other";
  // An iPad calls itself a Mac, but takes more than one touch.
  const isMac = /Mac(intosh|Intel)/.test(userAgent + platform) && maxTouchPoints <= 1;
  if (isMac) return standalone ? "macApp" : "macTab";
  return standalone ? "iphoneApp" : "iphoneTab";
}

export const device = place();

export const isInstalled = standalone === true || matchMedia("(display-mode: standalone)").matches;
