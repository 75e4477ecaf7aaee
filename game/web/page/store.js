// The player's files. They are all held in memory, so that the game never waits for one, and each
// change is copied to IndexedDB. `platform/browser/file.rs` in the resources crate is the other side.
//
// A page that is closing may not live to finish a transaction. So what it hasn't stored by then also
// goes into a journal in localStorage, which is written at once, and which the next start takes in.

const NAME = "project-gv";
const TABLE = "files";
const JOURNAL = "project-gv-journal";
const RETRY_MILLISECONDS = 10_000;

/** Each path's `{ bytes, modified }`. */
const files = new Map();
/** The paths whose file, or its absence, is not yet in the database. */
const unstored = new Set();
let database = null;
/** The last flush. Each waits for the one before it. */
let flushing = Promise.resolve();
let isFlushQueued = false;
let isLeaving = false;
let trouble = null;
let onTrouble = null;
let onWrite = null;
let writeLast = () => {};

export const paths = () => [...files.keys()];
export const read = (path) => files.get(path)?.bytes;
export const modified = (path) => files.get(path)?.modified;

export function write(path, bytes) {
  // The bytes are a view of the game's memory.
  files.set(path, { bytes: bytes.slice(), modified: Date.now() });
  noteChange(path);
  onWrite(path);
}

export function remove(path) {
  const existed = files.delete(path);
  if (existed) noteChange(path);
  return existed;
}

function noteChange(path) {
  unstored.add(path);
  if (isFlushQueued) return;
  isFlushQueued = true;
  // By then the game has made all the changes that belong together.
  queueMicrotask(() => {
    isFlushQueued = false;
    if (isLeaving) writeJournal();
    flush();
  });
}

/** Returns whether every change is now stored. */
export function flush() {
  return (flushing = flushing.then(storeChanges));
}

async function storeChanges() {
  if (!database) return false;
  if (unstored.size === 0) return true;
  const changes = [...unstored].map((path) => [path, files.get(path)]);
  try {
    await transact("readwrite", (table) => {
      for (const [path, file] of changes) file ? table.put(file, path) : table.delete(path);
    });
  } catch (error) {
    setTrouble(error?.name === "QuotaExceededError" ? "full" : "blocked");
    return false;
  }
  for (const [path, file] of changes) if (files.get(path) === file) unstored.delete(path);
  if (unstored.size === 0) withLocalStorage((storage) => storage.removeItem(JOURNAL));
  setTrouble(null);
  return true;
}

function setTrouble(kind) {
  if (trouble !== kind) onTrouble((trouble = kind));
}

function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const result = work(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** It may be blocked or full too, which the player has then been told of. */
function withLocalStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

function writeJournal() {
  // Without the database the game has started afresh, and must not replace what may be in there.
  if (!database || unstored.size === 0) return;
  const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const entry = (path) => (files.has(path) ? [path, toText(read(path)), modified(path)] : [path]);
  withLocalStorage((storage) => storage.setItem(JOURNAL, JSON.stringify([...unstored].map(entry))));
}

function readJournal() {
  for (const [path, text, modified] of withLocalStorage((storage) => JSON.parse(storage.getItem(JOURNAL))) ?? []) {
    if (text === undefined) files.delete(path);
    else files.set(path, { bytes: Uint8Array.from(text, (letter) => letter.charCodeAt(0)), modified });
    noteChange(path);
  }
}

/** Waits until no other tab has the game open, and keeps others out until this one closes. */
async function takeLock(onBusy) {
  // A page that is being reloaded holds the lock for a moment longer.
  const timer = setTimeout(onBusy, 1000);
  await new Promise((resolve) => {
    // There are no locks on a site without HTTPS, nor where storage is blocked.
    const held = navigator.locks?.request(NAME, () => new Promise(() => resolve()));
    held ? held.catch(resolve) : resolve();
  });
  clearTimeout(timer);
}

async function load() {
  database = await new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const [keys, values] = await transact("readonly", (table) => [table.getAllKeys(), table.getAll()]);
  keys.result.forEach((path, index) => files.set(path, values.result[index]));
  readJournal();
}

/** `work` is called when the page may be about to close, and what it writes is kept. */
export function beforeLeaving(work) {
  writeLast = work;
}

function prepareToLeave() {
  try {
    writeLast();
  } finally {
    writeJournal();
  }
}

/**
 * `onTrouble` is called with "blocked" or "full", and with null when all is stored again. `onWrite` is
 * called with the path of each file that is written.
 */
export async function open(listeners) {
  ({ onTrouble, onWrite } = listeners);
  await takeLock(listeners.onBusy);
  try {
    await load();
  } catch {
    database = null;
    setTrouble("blocked");
  }
  setInterval(flush, RETRY_MILLISECONDS);
  // Firefox may stop any script of a closing tab after this event, and a phone may skip the event.
  addEventListener("beforeunload", (event) => {
    prepareToLeave();
    if (trouble && unstored.size > 0) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    isLeaving = true;
    prepareToLeave();
  });
}
