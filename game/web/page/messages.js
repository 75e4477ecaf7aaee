// All that the page tells the player: the progress bar, why the game has stopped, and warnings.
// Names and causes are only ever set as text.

const SAFE = "Your progress is safe.";
const STOPS = {
  oldBrowser: ["This browser is too old for the game", "Update it, or try a current Chrome, Edge or Firefox."],
  noWebGl: [
    "The game needs WebGL 2",
    "This browser doesn't offer it. Switch on hardware acceleration in its settings, update your graphics driver, or try another browser.",
  ],
  download: ["The game couldn't be downloaded", `Check your connection, and load it again. ${SAFE}`],
  contextLost: [
    "The browser has reset the graphics",
    `${SAFE} If you were in a run, load the game again and choose Continue.`,
  ],
  crash: [
    "The game has stopped on a fault",
    "Sorry about that. A run can be continued from its last autosave. Please send the text below with a bug report.",
  ],
  restart: ["The game must load again", "The browser isn't keeping your files, so export them first, and import them afterwards."],
};
const WARNINGS = {
  music: "The music couldn't be downloaded. The game plays without it.",
  blocked: "This browser doesn't let the game store anything. You can play, but export your files before you leave, or they are lost.",
  full: "The browser's storage is full, so your latest progress isn't stored. Make room, or export your files before you leave.",
};

export const byId = (id) => document.getElementById(id);

export function create(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

export function showProgress(share, text) {
  document.querySelector("progress").value = share;
  byId("stage").textContent = text;
}

export const hasStopped = () => "stopped" in document.body.dataset;

/** Covers the game with one of `STOPS`. The first reason stays, since later ones follow from it. */
export function stop(reason, details = "") {
  if (hasStopped()) return;
  document.body.dataset.stopped = reason;
  [...STOPS[reason], details].forEach((text, index) => (byId("stopped").children[index].textContent = text));
  byId("loading").hidden = document.querySelector("nav").hidden = true;
  byId("cover").hidden = byId("stopped").hidden = false;
  byId("reload").onclick = () => location.reload();
  byId("reload").focus();
}

/** Shows one of `WARNINGS` over the game, with a button for each of the named actions. */
export function warn(name, actions) {
  clearWarning(name);
  const line = Object.assign(create("p", ""), { id: `warning-${name}` });
  const buttons = Object.entries({ ...actions, Hide: () => line.remove() });
  line.append(create("span", WARNINGS[name]), ...buttons.map(([label, act]) => create("button", label, act)));
  // The keys must go on reaching the game.
  line.onmousedown = (event) => event.preventDefault();
  byId("warnings").append(line);
}

export function clearWarning(name) {
  byId(`warning-${name}`)?.remove();
}
