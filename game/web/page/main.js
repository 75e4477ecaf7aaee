// Starts the game: checks the browser, opens the player's files, downloads, and hands over to Rust.

import * as canvas from "./canvas.js";
import { addPack, fetchPart } from "./download.js";
import * as files from "./files.js";
import initialise, * as game from "./game.js";
import manifest from "./manifest.js";
import { clearWarning, showProgress, stop, warn } from "./messages.js";
import * as speaker from "./speaker.js";
import { isStartWithoutMods, onCrash } from "./status.js";
import * as store from "./store.js";
import { chooseLanguage, text } from "./text.js";

const SETTINGS = "player/settings.toml";

/** Returns whether all that the game needs to start has arrived. */
async function download(needsMusic) {
  const packs = needsMusic ? [manifest.data, manifest.music] : [manifest.data];
  const total = [manifest.program, ...packs].reduce((sum, part) => sum + part.size, 0);
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  let received = 0;
  const count = (bytes) => {
    received += bytes;
    const sizes = { received: megabytes(received), total: megabytes(total) };
    showProgress(received / total, received < total ? text("downloading", sizes) : text("preparing"));
  };
  try {
    const [, ...contents] = await Promise.all([
      fetchPart(manifest.program, count).then((program) => initialise({ module_or_path: program })),
      ...packs.map((pack) => fetchPart(pack, count)),
    ]);
    packs.forEach((pack, index) => addPack(pack, contents[index]));
    return true;
  } catch (error) {
    stop(error instanceof WebAssembly.CompileError ? "oldBrowser" : "download", error.message);
    return false;
  }
}

async function downloadMusic() {
  clearWarning("music");
  try {
    addPack(manifest.music, await fetchPart(manifest.music));
    game.startMusic();
  } catch {
    warn("music", { retry: downloadMusic });
  }
}

async function main() {
  chooseLanguage();
  if (!window.WebAssembly || !window.TransformStream) return stop("oldBrowser");
  if (!canvas.createContext()) return stop("noWebGl");
  await store.open({
    onBusy: () => showProgress(0, text("otherTab")),
    onTrouble: files.showStorageTrouble,
    onWrite: (path) => path === SETTINGS && chooseLanguage(store.read(SETTINGS)),
  });
  chooseLanguage(store.read(SETTINGS));
  // Mods are checked against all of the data, so with any installed the music can't come later.
  const hasMods = store.paths().some((path) => path.startsWith("player/mods/"));
  if (!(await download(hasMods))) return;
  files.connect();
  await game.start(!isStartWithoutMods());
  store.beforeLeaving(game.saveRun);
  canvas.connect(game.noteFullScreen);
  speaker.whenAllowed(game.startSound);
  if (!hasMods) downloadMusic();
}

// A trap in a later frame stops the program, and reaches the page only as an uncaught error.
const onUncaught = (error) => error instanceof WebAssembly.RuntimeError && onCrash(error);
addEventListener("error", (event) => onUncaught(event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
main().catch(onCrash);
