// The canvas, which is the game's window. `window/browser/canvas.rs` in the client is the other side.

const canvas = document.querySelector("canvas");
let context = null;
let wantsFullScreen = false;
let wakeLock = null;

export const element = () => canvas;
export const isContextLost = () => context?.isContextLost() ?? false;

/** Returns whether the browser has what the game draws with. */
export function createContext() {
  const options = { alpha: false, antialias: false, stencil: true, powerPreference: "high-performance" };
  context = canvas.getContext("webgl2", options);
  return Boolean(context?.getExtension("EXT_color_buffer_float"));
}

export function setResolution(width, height) {
  // Setting a side clears the canvas, even to the size that it has.
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export function setFullScreen(isWanted) {
  wantsFullScreen = isWanted;
  if (!isWanted && document.fullscreenElement) document.exitFullscreen();
  else enterFullScreen();
}

/** A browser refuses this but just after a click or a key, so it is tried again at each. */
function enterFullScreen() {
  if (!wantsFullScreen || document.fullscreenElement || !document.fullscreenEnabled) return;
  // Where Esc can be locked, it pauses the game, and leaves full screen only when it is held.
  const entered = document.documentElement.requestFullscreen();
  entered.then(() => navigator.keyboard?.lock(["Escape"])).catch(() => {});
}

export function keepScreenOn(isWanted) {
  wakeLock?.then((lock) => lock?.release());
  // A browser may refuse, to save the battery.
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

/** The game swallows every key that reaches it, so those of the browser are kept from it. */
function isBrowserKey({ code, ctrlKey, metaKey, altKey }) {
  // Ctrl with a key of the game is left to the game, since a player may have bound Ctrl.
  const isShortcut = ctrlKey && !altKey && ["KeyR", "KeyL", "Equal", "Minus"].includes(code);
  return metaKey || isShortcut || ["F5", "F11", "F12"].includes(code);
}

export function connect(noteFullScreen) {
  addEventListener("keydown", (event) => isBrowserKey(event) && event.stopPropagation(), { capture: true });
  for (const type of ["pointerup", "keydown"]) canvas.addEventListener(type, enterFullScreen);
  document.addEventListener("fullscreenchange", () => {
    wantsFullScreen = Boolean(document.fullscreenElement);
    noteFullScreen(wantsFullScreen);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The game has closed by the time that the browser brings a page back from its history.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
