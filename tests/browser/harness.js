// A static host on this machine, a real browser, and a player who presses real keys.
//
// scripts/test-web sets SITE to the unpacked package, GAME to the desktop game, and BROWSER to the
// browser's program. REPLAYS may name a folder through which replays are exchanged with other systems.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const { SITE, GAME, BROWSER, PICTURES } = process.env;
/** The game is served from a sub-path, and with no headers but these types. */
const BASE = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
/** Without a GPU, a start or a frame can take long. This is a limit for a hang, and no measure. */
const PATIENCE = 90_000;

export const ROOT = new URL("../../", import.meta.url).pathname;
export const { REPLAYS } = process.env;
export const isFirefox = BROWSER.includes("firefox");
export const scratch = mkdtempSync(join(tmpdir(), "project-gv-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function desktop(...flags) {
  return execFileSync(GAME, ["--home", join(scratch, "home"), ...flags], { encoding: "utf8", stdio: "pipe" });
}

/** `host.tamper(path, bytes)` may change what is served, or return null for an error. */
export async function serve() {
  const host = { tamper: (_, bytes) => bytes, served: [] };
  const server = createServer((request, response) => {
    const path = request.url.slice(BASE.length) || "index.html";
    try {
      const bytes = host.tamper(path, readFileSync(join(SITE, path)));
      host.served.push({ path, size: bytes.length });
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${BASE}` });
}

/** `density` is the screen's pixels to one of the page's. `preferences` are for Firefox. */
export function launch({ density = 1, language = "en-US", preferences = {} } = {}) {
  const common = { executablePath: BROWSER, protocolTimeout: PATIENCE, defaultViewport: { width: 640, height: 360 } };
  if (isFirefox) {
    const extraPrefsFirefox = {
      "layout.css.devPixelsPerPx": `${density}`,
      "intl.accept_languages": language,
      // With no sound device, Firefox's audio clock would never start.
      "media.cubeb.force_mock_context": true,
      ...preferences,
    };
    // Headless Firefox has no WebGL, so it gets a window on Xvfb.
    return puppeteer.launch({ ...common, browser: "firefox", headless: false, extraPrefsFirefox });
  }
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-component-update"];
  args.push(`--force-device-scale-factor=${density}`, `--accept-lang=${language}`);
  return puppeteer.launch({ ...common, args: process.getuid() === 0 ? [...args, "--no-sandbox"] : args });
}

export class Player {
  /** What the page has logged as an error, or WebGL has refused. */
  faults = [];

  /** `prepare` runs in the page before its own scripts. */
  static async open(context, url, prepare = () => {}) {
    const player = Object.assign(new Player(), { page: await context.newPage() });
    player.page.setDefaultTimeout(PATIENCE);
    player.page.on("pageerror", (error) => player.faults.push(String(error)));
    player.page.on("console", (message) => {
      const isFault = message.type() === "error" || /\[ERROR\]|INVALID_/.test(message.text());
      if (isFault) player.faults.push(message.text());
    });
    await player.page.evaluateOnNewDocument(prepare);
    await player.page.goto(url);
    return player;
  }

  until(condition, ...values) {
    return this.page.waitForFunction(condition, { polling: 100 }, ...values);
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.innerText);
  }

  screen() {
    return this.page.evaluate(() => document.body.dataset.screen);
  }

  /** Waits for one of the game's screens, and fails at once if the game has stopped. */
  async sees(...screens) {
    const isThere = (screens) => screens.includes(document.body?.dataset.screen) || document.body?.dataset.stopped;
    await this.until(isThere, screens).catch(async () => {
      throw new Error(`the screen is ${await this.screen()}, and not ${screens.join(" or ")}`);
    });
    if (await this.page.$("body[data-stopped]")) throw new Error(await this.text("#stopped"));
  }

  /** Waits for the page to stop, and returns the reason. */
  async stopped() {
    return (await this.until(() => document.body?.dataset.stopped)).jsonValue();
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** Presses a key until a screen opens, since one that has just appeared may ignore it. */
  async pressUntil(key, screen) {
    for (let tries = 0; (await this.screen()) !== screen; tries++) {
      if (tries === 30) throw new Error(`${key} leads to ${await this.screen()}, and not to ${screen}`);
      await this.press(key);
      await sleep(300);
    }
  }

  /** Clicks at a fraction of the window's width and height. */
  async click(x, y) {
    const [width, height] = await this.page.evaluate(() => [innerWidth, innerHeight]);
    await this.page.mouse.move(x * width, y * height);
    await this.frames(3);
    await this.page.mouse.click(x * width, y * height);
    await this.frames(3);
  }

  async loseContext() {
    await this.page.$eval("canvas", (it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    return this.stopped();
  }

  async pick(button, ...files) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.page.click(button)]);
    await chooser.accept(files);
  }

  /** Clicks a button, and returns the file that it offers to save. */
  async download(button) {
    await this.page.evaluate(() => {
      window.offered = null;
      URL.createObjectURL = (blob) => ((window.offered = blob), "javascript:void 0");
    });
    await this.page.click(button);
    return Buffer.from(await this.page.evaluate(async () => [...new Uint8Array(await offered.arrayBuffer())]));
  }

  /** Calls a function of one of the page's modules. A Buffer goes as bytes. */
  call(module, name, ...values) {
    const sent = values.map((value) => (Buffer.isBuffer(value) ? { bytes: [...value] } : value));
    return this.page.evaluate(
      async (module, name, values) => {
        const exports = await import(new URL(module, document.querySelector("script[src]").src));
        const result = await exports[name](...values.map((it) => (it?.bytes ? Uint8Array.from(it.bytes) : it)));
        return result instanceof Uint8Array ? [...result] : result;
      },
      module,
      name,
      sent,
    );
  }

  /** Returns one of the player's files. */
  async stored(path) {
    return Buffer.from(await this.call("store.js", "read", path));
  }

  /** Keeps a screenshot, if PICTURES names a folder. */
  async picture(name) {
    if (PICTURES) await this.page.screenshot({ path: join(PICTURES, `${name}.png`) });
  }
}

/** Loads the game and takes its graphics away, which leaves the processor to the rules. */
export async function withoutDrawing(browser, host) {
  const player = await Player.open(browser, host.url);
  await player.sees("notice");
  await player.loseContext();
  return player;
}
