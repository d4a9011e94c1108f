// Serves dist/web on this machine, and drives it in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".json": "application/json" };
/** A wait of this many milliseconds is taken for a hang. */
const PATIENCE = 180_000;

/** Returns where a point of a Beams level is in a window of 960×540. */
export const beamsPixel = (x, y) => [64 + 26 * x, 26 * y];

const launchOptions = {
  executablePath: process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
};

let browser;
before(async () => (browser = await chromium.launch(launchOptions)));
after(() => browser.close());

/** Runs the native program, under Xvfb, and returns what it prints. */
export const native = (...words) =>
  execFileSync("xvfb-run", ["--auto-servernum", "cargo", "run", "--quiet", "--locked", "--", ...words], { encoding: "utf8" });

/** Returns the ids of every game's levels, or of the Lab's pages. There is always at least one. */
function listed(isWanted) {
  const ids = native("list").trim().split("\n").filter(isWanted);
  assert.ok(ids.length > 0, "nothing of the kind is listed");
  return ids;
}
export const levels = () => listed((id) => !id.startsWith("lab/"));
export const labPages = () => listed((id) => id.startsWith("lab/"));

/** Serves the site under every folder. `site.edit` may replace a file, given its path and its bytes. */
export async function serve(test) {
  const site = { edit: () => undefined };
  const server = createServer((request, response) => {
    const path = new URL(request.url, site.origin).pathname.replace(/\/$/, "/index.html");
    const file = join("dist/web", basename(path));
    const bytes = existsSync(file) ? readFileSync(file) : undefined;
    const body = site.edit(path, bytes) ?? bytes;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.stop = () => server.close().closeAllConnections();
  test.after(site.stop);
  return site;
}

/** In the page: time passes only in `step`, by a tenth of a second a frame unless it is told otherwise, however slow the machine. */
export function holdTheClock() {
  let now = 0;
  let next;
  Date.now = () => now;
  window.requestAnimationFrame = (callback) => {
    next = callback;
    return 1;
  };
  window.step = (frames, milliseconds = 100) => {
    for (let frame = 0; frame < frames && next; frame++) {
      const callback = next;
      now += milliseconds;
      next = undefined;
      callback();
    }
  };
}

export class Game {
  /** The whole of the game's trace, but for its lists of buttons. */
  lines = [];
  /** `expect` has read or passed over this many of those lines. */
  linesRead = 0;
  /** The buttons that are on the screen, in the canvas's own pixels. */
  buttons = [];
  /** Errors and warnings in the console, and requests to any other host. */
  complaints = [];

  static async open(test, options = {}, prepare = undefined) {
    const game = new Game();
    game.context = await browser.newContext({ viewport: { width: 960, height: 540 }, ...options });
    test.after(() => game.context.close());
    game.context.setDefaultTimeout(PATIENCE);
    for (const script of [holdTheClock, prepare].filter(Boolean)) await game.context.addInitScript(script);
    game.frame = game.page = await game.context.newPage();
    game.input = await game.context.newCDPSession(game.page);
    game.page.on("pageerror", (error) => game.complaints.push(error.message));
    game.page.on("request", (request) => {
      const isLocal = /^http:\/\/(127\.0\.0\.1|localhost):/.test(request.url());
      if (!isLocal) game.complaints.push(request.url());
    });
    game.page.on("console", (message) => {
      // Chromium says this whenever a page prepares its sound before the first touch, or is photographed.
      if (/AudioContext was not allowed|GPU stall/.test(message.text())) return;
      if (message.type() === "log") game.takeIn(message.text());
      else game.complaints.push(message.text());
    });
    return game;
  }

  takeIn(line) {
    if (line.startsWith("buttons ")) {
      this.buttons = JSON.parse(line.slice("buttons ".length));
      return;
    }
    // The new screen's buttons follow at the end of the frame.
    if (line.startsWith("screen ")) this.buttons = [];
    this.lines.push(line);
  }

  /** Its first few frames each take `milliseconds`, if that is given. */
  async visit(address, milliseconds = undefined) {
    await this.page.goto("about:blank");
    // What the last page said must not pass for what this one says.
    this.linesRead = this.lines.length;
    this.buttons = [];
    await this.page.goto(address);
    await this.loaded(milliseconds);
  }

  async loaded(milliseconds = undefined) {
    await this.frame.waitForFunction(() => document.querySelector("#notice").hidden, null, { polling: 50 });
    await this.step(4, milliseconds);
  }

  async step(frames, milliseconds = undefined) {
    await this.frame.evaluate(([frames, milliseconds]) => window.step(frames, milliseconds), [frames, milliseconds]);
  }

  /** Steps until the trace has a new line that starts with `prefix`, and returns the rest of it. */
  async expect(prefix, frames = 60) {
    for (let frame = 0; frame <= frames; frame++) {
      while (this.linesRead < this.lines.length) {
        const line = this.lines[this.linesRead];
        this.linesRead += 1;
        if (line.startsWith(prefix)) return line.slice(prefix.length);
      }
      await this.step(1);
    }
    assert.fail(`no "${prefix}" after:\n${this.lines.join("\n")}\n${this.complaints.join("\n")}`);
  }

  /** Returns how many lines of the whole trace start with `prefix`. */
  count(prefix) {
    assert.ok(this.lines.length > 0, "there is no trace: add ?trace to the address");
    return this.lines.filter((line) => line.startsWith(prefix)).length;
  }

  /**
   * Steps until the screen has a button called `name`, and returns its middle in the page's pixels.
   * Where several have that name, `index` says which, in the order that they are drawn.
   */
  async button(name, index = undefined) {
    for (let frame = 0; frame <= 60; frame++) {
      const named = this.buttons.filter((button) => button.name === name);
      if (named.length > 0) {
        assert.ok(index !== undefined || named.length === 1, `there are ${named.length} buttons called "${name}"`);
        const { x, y, width, height } = named[index ?? 0];
        const ratio = await this.frame.evaluate(() => devicePixelRatio);
        return [(x + width / 2) / ratio, (y + height / 2) / ratio];
      }
      await this.step(1);
    }
    assert.fail(`no button "${name}" among: ${this.buttons.map((button) => button.name).join(", ")}`);
  }

  async clickButton(name) {
    await this.page.mouse.click(...(await this.button(name)));
  }

  async tapButton(name, index = undefined) {
    await this.tap(...(await this.button(name, index)));
  }

  /** Sends a real touch event, with all the fingers that are down, and lets a frame pass. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await this.input.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    await this.step(1);
  }

  async tap(x, y) {
    await this.drag([x, y]);
  }

  async drag(from, ...points) {
    await this.touch("Start", from);
    for (const point of points) await this.touch("Move", point);
    await this.touch("End");
  }

  /** Has the browser's next dialog answered with a text, or cancelled. `press` must open it. */
  async answer(text, press) {
    const opened = this.page.waitForEvent("dialog");
    const answered = opened.then((dialog) => (text === null ? dialog.dismiss() : dialog.accept(text)));
    await press();
    // Its first frame comes after the press, and opens it.
    await this.step(1);
    await answered;
  }

  /** Waits for the page to show a message of its own, and returns its text. */
  async notice() {
    await this.frame.waitForFunction(() => document.querySelector("progress")?.hidden && document.querySelector("#notice p").textContent, null, { polling: 50 });
    return this.frame.evaluate(() => document.querySelector("#notice p").textContent);
  }

  /** Presses the button under that message, and waits for the game to be back. */
  async recover() {
    const reloaded = this.page.waitForEvent("load");
    await this.frame.evaluate(() => document.querySelector("#notice button:not([hidden])").click());
    await reloaded;
    await this.loaded();
  }

  async assertClean() {
    assert.equal(await this.frame.evaluate(() => document.querySelector("canvas").getContext("webgl").getError()), 0);
    assert.deepEqual(this.complaints, []);
  }
}
