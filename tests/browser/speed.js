// Prints how much longer the rules take in Chromium than on the desktop, for the same replays.
//
// Both sides count processor time, so that other programs matter little. Each side's time for a
// replay of one second is taken off, which leaves the ticks without the loading.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, launch, scratch, serve, withoutDrawing } from "./harness.js";

const ROUNDS = 5;
const RUNS = {
  "the Forest": ["--arena", "forest"],
  "the Citadel": ["--arena", "citadel"],
  Swarm: ["--mode", "swarm"],
};

const browser = await launch();
const player = await withoutDrawing(browser, await serve());
const session = await player.page.createCDPSession();
await session.send("Performance.enable");

async function pageSeconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value;
}

/** Linux counts the user time of ended children in the 16th field, in hundredths of a second. */
const childSeconds = () => readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ")[13] / 100;

async function timed(clock, work) {
  const start = await clock();
  await work();
  return (await clock()) - start;
}

const SIDES = [
  (file) => timed(childSeconds, () => desktop("replay", file, "--verify")),
  (file) => timed(pageSeconds, () => player.call("game.js", "verify", readFileSync(file))),
];
const median = (values) => values.sort((first, second) => first - second)[values.length >> 1];

console.log("| run | ticks | desktop | browser | ratio |\n| --- | --- | --- | --- | --- |");
for (const [name, flags] of Object.entries(RUNS)) {
  const [short, long] = ["1", "900"].map((seconds) => {
    const file = join(scratch, `${seconds}.gvreplay`);
    const report = desktop("simulate", ...flags, "--bot", "expert", "--seconds", seconds, "--record", file, "--json");
    return { file, ticks: JSON.parse(report).ticks };
  });
  const times = SIDES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, time] of SIDES.entries()) times[side].push((await time(long.file)) - (await time(short.file)));
  }
  const [native, page] = times.map(median);
  console.log(`| ${name} | ${long.ticks} | ${native.toFixed(2)} s | ${page.toFixed(2)} s | ${(page / native).toFixed(2)}× |`);
}
await browser.close();
