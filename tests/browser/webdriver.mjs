// Drives Firefox and WebKit, each on a screen of its own, by plain WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Game, holdTheClock } from "./harness.mjs";

const miniBrowser = () => readdirSync("/usr/lib")
  .flatMap((folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
  .find(existsSync);

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: () => ({ "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: () => ({ "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } }),
  },
};

/** These are WebKit's own words for the traps that it raises in about one first frame in a hundred. */
const WEBKITS_FAULT = /Out of bounds memory access|Unreachable code should not be executed/;

/** In the page: WebDriver cannot read the console, so its lines are kept to be fetched. */
function keepTheConsole() {
  window.logged = [];
  window.complaints = [];
  console.log = (line) => window.logged.push(line);
  console.error = console.warn = window.alert = (line) => window.complaints.push(`${line}`);
  addEventListener("error", (event) => window.complaints.push(event.message));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** It reads the trace and finds buttons as a `Game` does, and has its own ways to reach the page. */
export class DrivenGame extends Game {
  static async start(test, engine, site) {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(screen.stdout, "data");
    const home = mkdtempSync(join(tmpdir(), "trilumen-"));
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${`${number}`.trim()}`, HOME: home };
    const driver = spawn(engine.driver, [`--port=${port}`], { env, stdio: "ignore" });

    const game = new DrivenGame();
    game.address = `http://127.0.0.1:${port}`;
    test.after(async () => {
      await game.send("DELETE", "").catch(() => {});
      driver.kill();
      screen.kill();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    });
    await game.until(() => fetch(`${game.address}/status`).catch(() => false));
    const timeouts = { script: 180_000 };
    const capabilities = { alwaysMatch: { ...engine.capabilities(), timeouts, unhandledPromptBehavior: "ignore" } };
    const { sessionId } = await game.send("POST", "/session", { capabilities });
    game.address += `/session/${sessionId}`;
    await game.send("POST", "/window/rect", { width: 1200, height: 850 });

    const additions = `<script>(${holdTheClock})(); (${keepTheConsole})()</script><style>canvas { width: 960px !important; height: 540px !important }</style>`;
    site.edit = (path, bytes) => (path.endsWith(".html") ? `${bytes}`.replace("<title>", `${additions}<title>`) : undefined);
    game.frame = { evaluate: (script, argument) => game.evaluate(script, argument) };
    return game;
  }

  async send(method, path, body = undefined) {
    const headers = { "content-type": "application/json" };
    const { value } = await (await fetch(this.address + path, { method, headers, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  evaluate(script, argument = null) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });
  }

  /** A wait of three minutes is taken for a hang. */
  async until(isReady) {
    for (let tries = 0; !(await isReady()); tries++) {
      assert.ok(tries < 1800, `it never came: ${isReady}`);
      await sleep(100);
    }
  }

  async visit(address) {
    await this.send("POST", "/url", { url: "about:blank" });
    this.linesRead = this.lines.length;
    this.buttons = [];
    await this.send("POST", "/url", { url: address });
    try {
      await this.runFirstFrames();
    } catch (error) {
      // The page answers this by reloading itself, once. See "A fault in WebKit" in docs/platforms.md.
      if (!WEBKITS_FAULT.test(error.message)) throw error;
      console.log(`The page is retrying after: ${error.message}`);
      await this.runFirstFrames();
    }
  }

  async runFirstFrames() {
    const notice = () => this.evaluate(() => document.querySelector("#notice").hidden || document.querySelector("#notice p").innerText);
    // A page that is reloading cannot answer.
    await this.until(() => notice().catch(() => false));
    assert.equal(await notice(), true);
    await this.step(4);
  }

  async step(frames) {
    const { logged, complaints } = await this.evaluate((frames) => {
      window.step(frames);
      return { logged: window.logged.splice(0), complaints: window.complaints.splice(0) };
    }, frames);
    logged.forEach((line) => this.takeIn(line));
    this.complaints.push(...complaints);
  }

  async point(x, y, ...presses) {
    const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 }, ...presses];
    await this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async click(x, y) {
    await this.point(x, y, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
  }

  async clickButton(name) {
    await this.click(...(await this.button(name)));
  }

  async press(value) {
    const actions = [{ type: "keyDown", value }, { type: "keyUp", value }];
    await this.send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Runs a frame, and returns its picture as a PNG. */
  async picture() {
    const address = await this.evaluate(() => {
      window.step(1);
      return document.querySelector("canvas").toDataURL();
    });
    return Buffer.from(address.split(",")[1], "base64");
  }
}
