// The page round the game: storage, frames, failures, installing and updating.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import test from "node:test";
import { PNG } from "pngjs";
import { Game, serve } from "./harness.mjs";

const WON = '{"format": 1, "won": {"beams/thin-ice": {"ticks": 748}}}';

/** Returns the level that Beams' card opens, which tells whether a win has been kept. */
async function nextLevel(game) {
  await game.clickButton("Beams");
  return game.expect("screen beams/");
}

test("the zip is the site, with index.html at its root", () => {
  const listed = execFileSync("unzip", ["-Z1", "dist/trilumen-web.zip"], { encoding: "utf8" }).trim().split("\n");
  assert.deepEqual(listed.sort(), readdirSync("dist/web").sort());
  assert.ok(listed.includes("index.html"));
});

test("a site that moves keeps its save, and a fork on the same host has its own", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  site.edit = (path, bytes) => (path === "/fork/index.html" ? `${bytes}`.replace('storage="trilumen"', 'storage="fork"') : undefined);
  await game.visit(`${site.origin}/old/?trace`);
  await game.page.evaluate((won) => localStorage.setItem("trilumen/progress.json", won), WON);
  await game.visit(`${site.origin}/new/place/?trace`);
  assert.equal(await nextLevel(game), "undertow");

  await game.visit(`${site.origin}/fork/?trace`);
  await game.page.keyboard.press("F3");
  assert.equal(await nextLevel(game), "stepping-stone");
  const keys = await game.page.evaluate(() => Object.keys(localStorage).sort());
  assert.deepEqual(keys, ["fork/settings.json", "fork/settings.json.backup", "trilumen/progress.json"]);
});

test("with storage and sound both refused, it plays and says that it is not saving", async (t) => {
  const refuse = () => {
    const refusal = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refusal });
    window.AudioContext = refusal;
  };
  const site = await serve(t);
  const game = await Game.open(t, {}, refuse);
  await game.visit(`${site.origin}/?trace`);
  const underTheCards = PNG.sync.read(await game.page.screenshot({ clip: { x: 0, y: 505, width: 960, height: 30 } })).data;
  assert.ok(underTheCards.filter((red, i) => i % 4 === 0 && red > 200 && underTheCards[i + 1] < 120).length > 100, "a line of red text");
  assert.equal(await nextLevel(game), "stepping-stone");
  await game.assertClean();
});

test("in another site's frame it fills the frame, and neither scrolls nor opens the browser's menu", async (t) => {
  const host = await serve(t);
  const site = await serve(t);
  const game = await Game.open(t);
  const outer = `<body style="margin: 0; height: 3000px"><iframe src="${site.origin}/?trace#neon/first-night" width="800" height="450" style="border: 0">`;
  host.edit = (path) => (path === "/index.html" ? outer : " ");
  await game.page.goto(host.origin.replace("127.0.0.1", "localhost"));
  game.frame = game.page.frames()[1];
  await game.loaded();
  assert.deepEqual(await game.frame.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side])), [800, 450]);

  await game.frame.evaluate(() => {
    window.unhandled = [];
    for (const type of ["keydown", "wheel", "contextmenu"]) {
      addEventListener(type, (event) => window.unhandled.push(!event.defaultPrevented));
    }
  });
  await game.page.mouse.click(400, 60, { button: "right" });
  for (const key of ["ArrowDown", "PageDown", "End", "Space"]) await game.page.keyboard.press(key);
  await game.page.mouse.wheel(0, 300);
  await game.frame.waitForFunction(() => window.unhandled.length === 6, null, { polling: 50 });
  await game.expect('input "wave"');
  assert.deepEqual(await game.frame.evaluate(() => window.unhandled), Array(6).fill(false));
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.assertClean();
});

test("a lost context has a way back, with progress kept", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace#neon/first-night`);
  await game.page.evaluate((won) => {
    localStorage.setItem("trilumen/progress.json", won);
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  }, WON);
  assert.match(await game.notice(), /graphics.*progress is kept/);
  await game.recover();
  assert.equal(await nextLevel(game), "undertow");
});

test("an unknown target is named, as text, with a way to the menu", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.page.goto(`${site.origin}/?trace#<b>nowhere</b>%`);
  assert.match(await game.notice(), /^<b>nowhere<\/b>% is not a level/);
  await game.recover();
  assert.equal(await game.expect("screen "), "menu");
});

test("a failure as the game starts gets one quiet retry, and a second is told", async (t) => {
  const failInFirstFrames = () => {
    const starts = Number(localStorage.getItem("starts")) + 1;
    localStorage.setItem("starts", starts);
    if (starts <= Number(new URLSearchParams(location.search).get("failures"))) WebGLRenderingContext.prototype.clear = undefined;
    setInterval(() => window.step(1), 500);
  };
  const site = await serve(t);
  const unlucky = await Game.open(t, {}, failInFirstFrames);
  await unlucky.page.goto(`${site.origin}/?trace&failures=1`);
  await unlucky.page.waitForFunction(() => localStorage.getItem("starts") === "2", null, { polling: 50 });
  await unlucky.loaded();
  assert.equal(await nextLevel(unlucky), "stepping-stone");
  // It draws frames by itself, which would starve the next page.
  await unlucky.page.close();

  const broken = await Game.open(t, {}, failInFirstFrames);
  await broken.page.goto(`${site.origin}/?failures=9`);
  assert.match(await broken.notice(), /stopped on an error/);
  assert.equal(await broken.page.evaluate(() => localStorage.getItem("starts")), "2");

  const complaints = broken.complaints.length;
  await broken.page.mouse.click(20, 20);
  await broken.page.keyboard.press("Space");
  assert.deepEqual(broken.complaints.slice(complaints), [], "a game that has stopped is given no input");
});

test("with no WebGL, or no game to load, it says so", async (t) => {
  const site = await serve(t);
  const blind = await Game.open(t, {}, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await blind.page.goto(site.origin);
  assert.match(await blind.notice(), /needs WebGL/);

  site.edit = (path, bytes) => (path.endsWith(".wasm") ? bytes.subarray(0, bytes.length / 2) : undefined);
  const cut = await Game.open(t);
  await cut.page.goto(site.origin);
  assert.match(await cut.notice(), /could not be loaded/);
  assert.ok(Math.abs((await cut.page.evaluate(() => document.querySelector("progress").position)) - 0.5) < 0.01, "the bar got halfway");
});

test("with every sound failing, it plays on", async (t) => {
  const spoil = () => {
    AudioBuffer.prototype.getChannelData = () => {
      window.spoilt = true;
      throw new RangeError("out of memory");
    };
  };
  const site = await serve(t);
  const game = await Game.open(t, {}, spoil);
  await game.visit(`${site.origin}/?trace#neon/first-night`);
  await game.page.keyboard.press("Space");
  await game.expect("tick 120");
  assert.ok(await game.page.evaluate(() => window.spoilt));
  await game.assertClean();
});

test("fullscreen is kept, comes back at the first press, and can be left by the browser's own way", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace`);
  await game.clickButton("Fullscreen");
  await game.step(2);
  const isOn = (on) => game.page.waitForFunction((on) => Boolean(document.fullscreenElement) === on, on, { polling: 50 });
  await isOn(true);
  await game.visit(site.origin);
  await game.page.mouse.click(5, 5);
  await isOn(true);
  await game.page.evaluate(() => new Promise((done) => {
    // The event for entering may still be on its way.
    addEventListener("fullscreenchange", () => document.fullscreenElement || done());
    document.exitFullscreen();
  }));
  await game.step(2);
  assert.equal(await game.page.evaluate(() => JSON.parse(localStorage.getItem("trilumen/settings.json")).fullscreen), false);
  await game.assertClean();
});

test("it can be installed, and picks up a new version", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(site.origin);
  await game.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { installabilityErrors } = await game.input.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);

  const edits = { "/index.html": (text) => text.replace("<title>", "<title>New "), "/offline.js": (text) => text.replace("${prefix}", "${prefix}2") };
  site.edit = (path, bytes) => edits[path]?.(`${bytes}`);
  await game.visit(site.origin);
  assert.equal(await game.page.title(), "Trilumen");
  // The browser would look by itself, after a delay of its own choosing.
  await game.page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await game.visit(site.origin);
  assert.equal(await game.page.title(), "New Trilumen");
  assert.equal(await game.page.evaluate(async () => (await caches.keys()).length), 1);
});
