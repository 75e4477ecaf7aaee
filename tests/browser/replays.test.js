// The same inputs give the same run in a browser as on the desktop.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { REPLAYS, ROOT, desktop, launch, scratch, serve, withoutDrawing } from "./harness.js";

let browser, player;
before(async () => {
  browser = await launch();
  player = await withoutDrawing(browser, await serve());
});
after(() => browser.close());

const verify = async (file) => JSON.parse(await player.call("game.js", "verify", readFileSync(file)));

test("the frozen replays give their recorded results", async () => {
  const samples = join(ROOT, "tests/samples");
  const replays = readdirSync(samples, { recursive: true }).filter((name) => name.endsWith(".gvreplay"));
  assert.ok(replays.length >= 33);
  for (const name of replays) await assert.doesNotReject(verify(join(samples, name)), name);
});

test("a run that the desktop game has just recorded ends in the same state", async () => {
  const file = join(scratch, "fresh.gvreplay");
  const flags = ["--arena", "citadel", "--bot", "expert", "--seconds", "300", "--record", file, "--json"];
  const recorded = JSON.parse(desktop("simulate", ...flags));
  assert.ok(recorded.state_hash);
  assert.deepEqual(await verify(file), recorded);
});

test("the replays that other systems have left give their recorded results", { skip: !REPLAYS }, async (context) => {
  const replays = readdirSync(REPLAYS).filter((name) => name.endsWith(".gvreplay"));
  if (replays.length === 0) context.skip(`${REPLAYS} holds none`);
  for (const name of replays) {
    const { ticks, state_hash } = await verify(join(REPLAYS, name)).catch((error) => assert.fail(`${name}: ${error.message}`));
    context.diagnostic(`${name}: ${ticks} ticks, hash ${state_hash}`);
  }
});
