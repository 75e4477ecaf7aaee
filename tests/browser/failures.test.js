// What a player is told when the browser or the network lets the game down.

import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { Player, isFirefox, launch, serve } from "./harness.js";

/** Firefox takes its limit on all sites' storage, in KiB, only as it starts. */
const preferences = { "dom.quotaManager.temporaryStorage.fixedLimit": 4096 };

let host, browser;
beforeEach(async () => {
  [host, browser] = [await serve(), await launch({ preferences })];
});
afterEach(() => browser.close());

const open = (prepare) => Player.open(browser, host.url, prepare);

/** Leaves the site no room, and returns a function that makes room again. */
async function fillStorage(player) {
  const { page } = player;
  if (!isFirefox) {
    const [session, { origin }] = [await page.createCDPSession(), new URL(host.url)];
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    return () => session.send("Storage.overrideQuotaForOrigin", { origin });
  }
  await player.sees("notice");
  await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("ballast", { create: true });
    const add = async (size) => {
      const writer = await (await folder.getFileHandle(`${size}`, { create: true })).createWritable();
      await writer.truncate(size);
      await writer.close();
    };
    // Those of the powers of two that still fit add up to all the room.
    for (let size = 1 << 22; size >= 1; size /= 2) await add(size).catch(() => {});
  });
  return () => page.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry("ballast", { recursive: true }));
}

test("without WebGL 2 it says so, and downloads nothing large", async () => {
  const player = await open(() => (HTMLCanvasElement.prototype.getContext = () => null));
  assert.equal(await player.stopped(), "noWebGl");
  await player.picture("no-webgl");
  assert.ok(host.served.every(({ path }) => !path.endsWith(".bin")));
});

test("a part that is missing, cut short or damaged is a failed download", async () => {
  const cut = (bytes) => bytes.subarray(0, bytes.length >> 1);
  const faults = [
    ["data.bin", () => null],
    ["data.bin", cut],
    ["data.bin", (bytes) => bytes.fill(7, 5000, 5010)],
    ["program.bin", cut],
  ];
  for (const [name, spoil] of faults) {
    host.tamper = (path, bytes) => (path.endsWith(name) ? spoil(bytes) : bytes);
    const player = await open();
    assert.equal(await player.stopped(), "download", `${name}: ${spoil}`);
    await player.page.close();
  }
  host.tamper = (path, bytes) => (path.endsWith("store.js") ? null : bytes);
  assert.match(await (await open()).text("#stage"), /couldn't be downloaded/);
});

test("with blocked storage and no music it plays, warns of both, and still exports", async () => {
  host.tamper = (path, bytes) => (path.endsWith("music.bin") ? null : bytes);
  const player = await open(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  await player.sees("notice");
  await player.pressUntil("Escape", "title");
  await player.page.waitForSelector("#warning-music");
  await player.picture("blocked");
  assert.ok((await player.download("#warning-blocked button")).includes("profile.gvprofile"));
});

test("with full storage it warns, and stores the change once there is room", async () => {
  const player = await open();
  const makeRoom = await fillStorage(player);
  await player.sees("notice");
  await player.pressUntil("Escape", "title");
  await player.page.waitForSelector("#warning-full");
  await makeRoom();
  await player.page.waitForSelector("#warning-full", { hidden: true });
  assert.ok(await player.call("store.js", "flush"));
});

test("a second tab waits until the first is closed", async () => {
  const first = await open();
  await first.sees("notice");
  const second = await open();
  await second.until(() => document.getElementById("stage").innerText.includes("another tab"));
  await first.page.close();
  await second.sees("notice");
});
