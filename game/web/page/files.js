// What a file manager does for the desktop game: export, import, and a list of the player's files.

import * as canvas from "./canvas.js";
import * as game from "./game.js";
import { byId, clearWarning, create, warn } from "./messages.js";
import * as store from "./store.js";

const dialog = byId("files");
/** Whether a file has changed that the game reads only as it starts. */
let needsRestart = false;

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(create("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function exportAll() {
  download(`project-gv-${new Date().toISOString().slice(0, 10)}.zip`, game.exportFiles());
}

export function showStorageTrouble(kind) {
  ["blocked", "full"].forEach(clearWarning);
  if (kind) warn(kind, { Export: exportAll });
}

function row(path) {
  const [shown, name] = [path.slice(path.indexOf("/") + 1), path.split("/").at(-1)];
  const remove = () => {
    if (!confirm(`Delete ${shown} for good?`)) return;
    // The game would otherwise bring the file back from its backup.
    [path, `${path}.bak`].forEach(store.remove);
    needsRestart = true;
    showDialog(`${shown} is deleted. The game loads again when you close this.`);
  };
  const item = create("li", "");
  const save = () => download(name, store.read(path));
  item.append(create("span", shown), create("button", "Download", save), create("button", "Delete", remove));
  return item;
}

function showDialog(outcome = "") {
  const paths = store.paths().filter((path) => !/\/\.|\.bak$/.test(path));
  paths.sort((first, second) => store.modified(second) - store.modified(first));
  dialog.querySelector("ul").replaceChildren(...paths.map(row));
  byId("outcome").textContent = outcome;
  if (!dialog.open) dialog.showModal();
}

/** Returns what the player must be told, if the game's own screens don't show it. */
async function importOne(file) {
  try {
    const limit = game.maxImportBytes();
    if (file.size > limit) return [`${file.name} can't be imported: it is larger than the limit of ${limit / 2 ** 20} MiB`];
    const skipped = game.importFile(file.name, new Uint8Array(await file.arrayBuffer()));
    if (!skipped) return [];
    needsRestart = true;
    return [`${file.name} is imported. The game loads again when you close this.`, ...skipped.map((it) => `Left out: ${it}`)];
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return [error instanceof DOMException ? `${file.name} can't be read: ${error.message}` : error.message];
  }
}

async function importAll(picked) {
  const lines = [];
  for (const file of picked) lines.push(...(await importOne(file)));
  if (lines.length > 0) return showDialog(lines.join("\n"));
  dialog.close();
  canvas.element().focus();
}

function pick(accept, multiple) {
  Object.assign(byId("picker"), { accept, multiple, value: "" }).click();
}

export function connect() {
  byId("open-files").onclick = () => showDialog();
  byId("open-replay").onclick = () => pick(".gvreplay", false);
  byId("add-mod").onclick = () => pick(".zip", true);
  byId("import").onclick = () => pick(".zip,.gvprofile,.gvsave,.gvreplay,.toml", true);
  byId("export").onclick = byId("rescue").onclick = exportAll;
  byId("rescue").hidden = false;
  byId("close-files").onclick = () => dialog.close();
  byId("picker").onchange = (event) => importAll([...event.target.files]);
  // The keys must go on reaching the game.
  document.querySelector("nav").onmousedown = (event) => event.preventDefault();
  dialog.onclose = () => (needsRestart ? game.restart() : canvas.element().focus());
  // Left alone, a dropped file would take the game's place in the tab.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!document.querySelector("nav").hidden) importAll([...event.dataTransfer.files]);
  });
}
