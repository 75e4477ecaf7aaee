// What the game reports of itself: which screen it shows, and how it has ended.

import * as canvas from "./canvas.js";
import { byId, hasStopped, stop } from "./messages.js";
import * as speaker from "./speaker.js";
import * as store from "./store.js";

const WITHOUT_MODS = "#without-mods";

export function showScreen(name, isAtTitle) {
  const { dataset } = document.body;
  if (dataset.screen === name || hasStopped()) return;
  if (!dataset.screen) canvas.element().focus();
  dataset.screen = name;
  byId("cover").hidden = true;
  document.querySelector("nav").hidden = !isAtTitle;
}

export async function onClosed(isRestart, failure) {
  if (canvas.isContextLost()) return stop("contextLost");
  if (failure) return onCrash(new Error(failure));
  if (!isRestart) return;
  if (await store.flush()) location.reload();
  else stop("restart");
}

export function onPanic(message) {
  onCrash(new Error(message));
}

export function onCrash(error) {
  console.error(error);
  speaker.play();
  stop(canvas.isContextLost() ? "contextLost" : "crash", error.message);
  // A damaged file in a mod can stop the game at every start, before the menu that switches it off.
  byId("without-mods").hidden = !store.paths().some((path) => path.startsWith("player/mods/"));
  byId("without-mods").onclick = () => {
    location.hash = WITHOUT_MODS;
    location.reload();
  };
}

/** This is true only once, so that the next start has the mods again. */
export function isStartWithoutMods() {
  if (location.hash !== WITHOUT_MODS) return false;
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
