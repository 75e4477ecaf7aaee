// All that the page tells the player: the progress bar, why the game has stopped, and warnings.
// Names and causes are only ever set as text.

import { label } from "./text.js";

export const byId = (id) => document.getElementById(id);

export const create = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

export const button = (key, onclick) => label(create("button", { onclick }), key);

export function showProgress(share, text) {
  document.querySelector("progress").value = share;
  byId("stage").textContent = text;
}

export const hasStopped = () => "stopped" in document.body.dataset;

/** Covers the game with the message of that name. The first reason stays, since later ones follow from it. */
export function stop(reason, details = "") {
  if (hasStopped()) return;
  document.body.dataset.stopped = reason;
  const [heading, body, cause] = byId("stopped").children;
  label(heading, reason);
  label(body, `${reason}Body`);
  cause.textContent = details;
  byId("loading").hidden = document.querySelector("nav").hidden = true;
  byId("cover").hidden = byId("stopped").hidden = false;
  byId("reload").onclick = () => location.reload();
  byId("reload").focus();
}

/** Shows the message of that name over the game, with a button for each action, by its message's name. */
export function warn(name, actions) {
  clearWarning(name);
  const line = create("p", { id: `warning-${name}` });
  const buttons = Object.entries({ ...actions, hide: () => line.remove() });
  line.append(label(create("span"), name), ...buttons.map(([key, act]) => button(key, act)));
  // The keys must go on reaching the game.
  line.onmousedown = (event) => event.preventDefault();
  byId("warnings").append(line);
}

export function clearWarning(name) {
  byId(`warning-${name}`)?.remove();
}
