// The canvas on a high-DPI screen, in a window that changes its size, and at each quality.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Player, launch, serve } from "./harness.js";

describe("on a screen of twice the density", () => {
  let browser, player;
  const resize = (width, height) => player.page.setViewport({ width, height, deviceScaleFactor: 2 });
  const hasPixels = (size) => player.until((size) => {
    const { width, height } = document.querySelector("canvas");
    return `${width}x${height}` === size;
  }, size);

  async function restartWith(settings) {
    await player.call("store.js", "write", "player/settings.toml", Buffer.from(settings));
    await player.page.reload();
    await player.sees("title");
  }

  before(async () => {
    browser = await launch({ density: 2 });
    player = await Player.open(browser, (await serve()).url);
    await resize(320, 180);
    await player.sees("notice");
    await player.pressUntil("Escape", "title");
  });
  after(() => browser.close());

  test("the canvas has the screen's pixels at any size, and the mouse finds its button", async () => {
    await hasPixels("640x360");
    await resize(400, 225);
    await hasPixels("800x450");
    await player.click(0.435, 0.9);
    await player.sees("replays");
    await resize(560, 240);
    await hasPixels("1120x480");
    await player.picture("wide");
    await resize(320, 180);
  });

  test("full screen begins at the first key, and leaving it changes the setting", async () => {
    await restartWith('full_screen = true\nquality = "medium"\nautomatic_quality = false\n');
    await player.press("ArrowDown");
    await player.until(() => document.fullscreenElement);
    await player.picture("medium");
    await player.page.evaluate(() => document.exitFullscreen());
    await player.frames(4);
    const settings = await player.stored("player/settings.toml");
    assert.match(settings.toString(), /full_screen = false/);
  });

  test("medium and high quality draw with no error from WebGL", async () => {
    await restartWith('quality = "high"\nautomatic_quality = false\n');
    await player.frames(3);
    await player.picture("high");
    assert.deepEqual(player.faults, []);
  });
});
