// The page's own words follow the game's language.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Player, launch, serve } from "./harness.js";

/** Where the title's Settings button is, in fractions of the window. */
const SETTINGS_BUTTON = [0.608, 0.9];
let host, browser, player;

before(async () => {
  [host, browser] = [await serve(), await launch({ language: "ko-KR" })];
});
after(() => browser.close());

async function openWithout(file) {
  await player?.page.close();
  host.tamper = (path, bytes) => (path.endsWith(file) ? null : bytes);
  player = await Player.open(browser, host.url);
}

test("a page that can't start says so in the browser's language", async () => {
  await openWithout("store.js");
  assert.match(await player.text("#stage"), /내려받지 못했습니다/);
  await openWithout("data.bin");
  await player.stopped();
  await player.picture("korean-stopped");
  assert.equal(await player.text("#stopped h1"), "게임을 내려받지 못했습니다");
});

test("each language has every message, with the same variables", async () => {
  const { en, ...others } = await player.page.evaluate(async () => {
    const { LANGUAGES } = await import(new URL("text.js", document.querySelector("script[src]").src));
    const marks = new Proxy({}, { get: (_, name) => `<${name}>` });
    const variables = (message) => message.call?.(null, marks).match(/<\w+>/g).sort() ?? [];
    const map = (object, change) => Object.fromEntries(Object.entries(object).map(([key, it]) => [key, change(it)]));
    return map(LANGUAGES, (messages) => map(messages, variables));
  });
  assert.deepEqual(others, { ko: en });
});

test("buttons and warnings change with the game's setting, which then holds from the start", async () => {
  await openWithout("music.bin");
  await player.sees("notice");
  await player.pressUntil("Escape", "title");
  await player.page.waitForSelector("#warning-music");
  assert.equal(await player.text("#open-files"), "내 파일");
  assert.equal(await player.text("#warning-music button"), "다시 시도");
  await player.picture("korean-title");
  await player.page.click("#open-files");
  await player.picture("korean-files");
  await player.page.click("#close-files");

  await player.click(...SETTINGS_BUTTON);
  await player.sees("settings");
  await player.press("ArrowDown", "ArrowRight");
  await player.until(() => document.documentElement.lang === "en");
  await player.pressUntil("Escape", "title");
  assert.equal(await player.text("#open-files"), "My files");
  assert.equal(await player.text("#warning-music button"), "Try again");

  await openWithout("data.bin");
  await player.stopped();
  assert.equal(await player.text("#stopped h1"), "The game couldn't be downloaded");
});
