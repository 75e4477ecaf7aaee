// One player's visit, from the first load to a mod. Each test goes on from the one before it.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Player, REPLAYS, ROOT, desktop, isFirefox, launch, scratch, serve } from "./harness.js";

const SAMPLES = join(ROOT, "tests/samples");
/** Where some of the game's buttons are, in fractions of the window. */
const REPLAYS_BUTTON = [0.435, 0.9];
const END_RUN_BUTTON = [0.172, 0.63];
const MODS_BUTTON = [0.695, 0.9];
let host, browser, player;

/** Notes the loudest sample that the page plays, and gives it a pad that the test can press. */
function instrument() {
  window.loudest = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
    start.apply(this, times);
  };
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => (window.isPadPluggedIn ? [pad] : []);
}

const paths = async (pattern) => (await player.call("store.js", "paths")).filter((path) => pattern.test(path));

async function visit() {
  player = await Player.open(browser, host.url, instrument);
}

async function continueRun() {
  await player.sees("title");
  await player.pressUntil("Enter", "pause");
}

/** Plays with a key held down, and takes any cards that come up. */
async function walk(key, frames) {
  await player.page.keyboard.down(key);
  await player.frames(frames / 2);
  await player.press(" ");
  await player.frames(frames / 2);
  await player.page.keyboard.up(key);
  await player.pressUntil("Enter", "hud");
}

/** Returns the header of the one suspended run, which is the first line in its file. */
async function suspendedRun() {
  const [path, ...others] = await paths(/\.gvsave$/);
  assert.deepEqual(others, []);
  const bytes = await player.stored(path);
  return JSON.parse(gunzipSync(bytes).toString().split("\n")[0]);
}

before(async () => {
  [host, browser] = [await serve(), await launch()];
});
after(() => browser.close());

test("it loads from a sub-path with at most 15 MB before the title, and plays sound after a key", async () => {
  await visit();
  await player.sees("notice");
  const beforeTitle = host.served.filter(({ path }) => !path.endsWith("music.bin"));
  assert.ok(beforeTitle.reduce((sum, { size }) => sum + size, 0) <= 15e6);
  await player.pressUntil("Escape", "title");
  await player.press("ArrowDown", "ArrowUp");
  await player.picture("title");
  await player.until(() => loudest > 0.01);
});

test("a run is played with keys, and is saved when the page is reloaded in mid-fight", async () => {
  await player.pressUntil("Enter", "setup");
  await player.pressUntil("Enter", "cards");
  await player.picture("cards");
  await player.pressUntil("Enter", "hud");
  await walk("KeyD", 8);
  await player.picture("fight");
  assert.deepEqual(await paths(/\.gvsave$/), []);
  assert.deepEqual(player.faults, []);
  await player.page.reload();
  await player.sees("title");
  assert.ok((await suspendedRun()).results.ticks > 0);
});

test("it continues, pauses in a hidden tab, and survives a closed one", async () => {
  const before = (await suspendedRun()).results.ticks;
  await continueRun();
  await player.pressUntil("Escape", "hud");
  await walk("KeyW", 4);
  const other = await browser.newPage();
  await other.bringToFront();
  await player.until(() => document.hidden);
  const paused = (await suspendedRun()).results.ticks;
  assert.ok(paused > before);
  await other.close();
  await player.page.bringToFront();
  await player.sees("pause");
  assert.equal((await suspendedRun()).results.ticks, paused);

  await player.pressUntil("Escape", "hud");
  await walk("KeyA", 4);
  assert.deepEqual(player.faults, []);
  await player.page.close();
  await visit();
  await player.sees("title");
  assert.ok((await suspendedRun()).results.ticks > paused);
});

test("a frame that the browser stops halfway loses nothing before it", async () => {
  const before = (await suspendedRun()).results.ticks;
  await continueRun();
  await player.pressUntil("Escape", "hud");
  await walk("KeyD", 4);
  // An exception leaves the game as Firefox does when it stops a script: none of its code unwinds.
  await player.page.evaluate(() => {
    WebGL2RenderingContext.prototype.useProgram = () => {
      throw new Error("The script is stopped.");
    };
  });
  assert.equal(await player.stopped(), "crash");
  assert.equal((await suspendedRun()).results.ticks, before);
  await player.page.close({ runBeforeUnload: true });
  await visit();
  await player.sees("title");
  assert.ok((await suspendedRun()).results.ticks > before);
});

test("a lost context gets a plain message, and the run is saved", async () => {
  const before = (await suspendedRun()).results.ticks;
  await continueRun();
  await player.pressUntil("Escape", "hud");
  await walk("KeyS", 4);
  assert.equal(await player.loseContext(), "contextLost");
  await player.picture("context-lost");
  await Promise.all([player.page.waitForNavigation(), player.page.click("#reload")]);
  await player.sees("title");
  assert.ok((await suspendedRun()).results.ticks > before);
  player.faults.length = 0;
});

test("a pad continues, resumes and pauses the run", async () => {
  const press = async (index) => {
    for (const value of [1, 0]) {
      await player.page.evaluate((index, value) => (pad.buttons[index] = { pressed: value > 0, value }), index, value);
      await player.frames(4);
    }
  };
  await player.page.evaluate(() => (window.isPadPluggedIn = true));
  await player.frames(4);
  await press(0);
  await player.sees("pause");
  await press(1);
  await player.sees("hud");
  await press(9);
  await player.sees("pause");
  await player.page.evaluate(() => (window.isPadPluggedIn = false));
});

test("the export opens in the desktop game, which verifies the run that was played here", async () => {
  await player.click(...END_RUN_BUTTON);
  await player.sees("question");
  await player.picture("question");
  await player.press("ArrowRight", "Enter");
  await player.sees("results", "name", "reveal");
  await player.pressUntil("Escape", "title");
  await player.page.click("#open-files");
  await player.picture("files");
  const [zip, home] = [join(scratch, "export.zip"), join(scratch, "exported")];
  writeFileSync(zip, await player.download("#export"));
  await player.page.click("#close-files");
  execFileSync("unzip", ["-q", zip, "-d", home]);
  assert.ok(readdirSync(home).includes("profile.gvprofile"));
  const [replay] = readdirSync(join(home, "replays"));
  const results = JSON.parse(desktop("replay", join(home, "replays", replay), "--verify", "--json"));
  assert.ok(results.ticks > 0);
  if (REPLAYS) copyFileSync(join(home, "replays", replay), join(REPLAYS, `${isFirefox ? "firefox" : "chromium"}.gvreplay`));
});

test("a desktop profile is imported, and a damaged one is refused", async () => {
  const [good, bad] = [join(SAMPLES, "format-3.gvprofile"), join(scratch, "<b>bad.gvprofile")];
  writeFileSync(bad, readFileSync(good).subarray(0, 100));
  await player.page.click("#open-files");
  await player.pick("#import", bad);
  await player.until(() => document.getElementById("outcome").innerText.startsWith("<b>bad.gvprofile can't be imported"));
  await player.pick("#import", good);
  await player.until(() => document.getElementById("outcome").innerText.includes("is imported"));
  await Promise.all([player.page.waitForNavigation(), player.page.click("#close-files")]);
  await player.sees("title", "reveal", "notice");
  assert.equal((await paths(/profile\.old-1\.gvprofile$/)).length, 1);
  await player.pressUntil("Escape", "title");
});

test("a replay opens from the file picker", async () => {
  await player.click(...REPLAYS_BUTTON);
  await player.sees("replays");
  await player.picture("replays");
  await player.pick("#open-replay", join(SAMPLES, "rules-2/citadel.gvreplay"));
  await player.sees("watch");
  await player.frames(10);
  await player.picture("watch");
  await player.pressUntil("Escape", "title");
});

test("a mod's zip is added from the file picker, and loads once it is switched on", async () => {
  const zip = join(scratch, "picnic.zip");
  desktop("pack", join(ROOT, "mods/picnic"), "--out", zip);
  await player.click(...MODS_BUTTON);
  await player.sees("mods");
  await player.pick("#add-mod", zip);
  await player.until(() => document.activeElement.tagName === "CANVAS");
  await player.frames(6);
  await player.press("ArrowUp", "Enter");
  await player.picture("mods");
  await Promise.all([player.page.waitForNavigation(), player.page.keyboard.press("Escape")]);
  // A mod that failed to load would open a notice.
  await player.sees("title", "reveal", "notice");
  await player.frames(2);
  assert.notEqual(await player.screen(), "notice");
  await player.pressUntil("Escape", "title");
  assert.match((await player.stored("player/settings.toml")).toString(), /picnic\.zip/);
  const replay = join(scratch, "picnic.gvreplay");
  desktop("simulate", "--mod", zip, "--arena", "picnic-meadow", "--seconds", "60", "--record", replay);
  await player.click(...REPLAYS_BUTTON);
  await player.sees("replays");
  await player.pick("#open-replay", replay);
  await player.sees("watch");
  await player.picture("modded");
  assert.deepEqual(player.faults, []);
});

test("with a broken mod it starts without mods, and says so", async () => {
  const folder = join(scratch, "broken");
  mkdirSync(join(folder, "content/heroes"), { recursive: true });
  writeFileSync(join(folder, "content/heroes/ranger.patch.toml"), "stats.max_hp = ");
  execFileSync("zip", ["-qr", "broken.zip", "content"], { cwd: folder });
  await player.call("store.js", "write", "player/mods/picnic.zip", readFileSync(join(folder, "broken.zip")));
  await player.page.reload();
  await player.sees("notice");
  await player.picture("broken-mod");
  await player.pressUntil("Escape", "title");
});
