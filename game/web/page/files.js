// What a file manager does for the desktop game: export, import, and a list of the player's files.

import * as canvas from "./canvas.js";
import * as game from "./game.js";
import { button, byId, clearWarning, create, warn } from "./messages.js";
import * as store from "./store.js";
import { LANGUAGES, text } from "./text.js";

const dialog = byId("files");
/** Whether a file has changed that the game reads only as it starts. */
let needsRestart = false;

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function exportAll() {
  download(`project-gv-${new Date().toISOString().slice(0, 10)}.zip`, game.exportFiles());
}

export function showStorageTrouble(kind) {
  ["blocked", "full"].forEach(clearWarning);
  if (kind) warn(kind, { export: exportAll });
}

function row(path) {
  const [shown, name] = [path.slice(path.indexOf("/") + 1), path.split("/").at(-1)];
  const remove = () => {
    if (!confirm(text("confirmDelete", { name: shown }))) return;
    // The game would otherwise bring the file back from its backup.
    [path, `${path}.bak`].forEach(store.remove);
    needsRestart = true;
    showDialog(text("deleted", { name: shown }));
  };
  const item = create("li");
  const save = () => download(name, store.read(path));
  item.append(create("span", { textContent: shown }), button("downloadFile", save), button("delete", remove));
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
  const { name } = file;
  try {
    const limit = game.maxImportBytes();
    if (file.size > limit) throw new Error(text("tooLarge", { limit: limit / 2 ** 20 }));
    const skipped = game.importFile(name, new Uint8Array(await file.arrayBuffer()));
    if (!skipped) return [];
    needsRestart = true;
    return [text("imported", { name }), ...skipped.map((cause) => text("leftOut", { cause }))];
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    // The game's own refusals begin with the same sentence, in English.
    const cause = error.message.replace(LANGUAGES.en.refused({ name, cause: "" }), "");
    return [text("refused", { name, cause })];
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
