// The address, Back and Forward, and what a reload keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Game, serve } from "./harness.mjs";

const CODE = readFileSync("tests/fixtures/level-code.txt", "utf8").trim();

/** Waits for the screen with just this name, and then for the address to be `target`. */
async function arrive(game, name, target = name) {
  while ((await game.expect(`screen ${name}`, 300)) !== "");
  await game.step(3);
  await game.frame.waitForFunction((hash) => location.hash === hash, `#${target}`, { polling: 50 });
}

/** Presses Back or Forward, and waits until the page has heard of it. It must not load afresh. */
const travel = (game, steps) =>
  game.frame.evaluate((steps) => new Promise((done) => {
    addEventListener("popstate", () => done(), { once: true });
    history.go(steps);
  }), steps);

async function reload(game) {
  await game.page.reload();
  game.linesRead = game.lines.length;
  await game.loaded();
}

test("Back goes up one screen at a time from a deep link, and leaves only from the menu", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  await game.visit(`${site.origin}/?trace#lab/sobel/2`);
  await game.clickButton("Next");
  await arrive(game, "lab/sobel/3");
  await reload(game);
  await arrive(game, "lab/sobel/3");

  for (const [steps, screen] of [[-1, "lab"], [1, "lab/sobel/3"], [-2, "menu"]]) {
    await travel(game, steps);
    await arrive(game, screen);
  }
  assert.equal(game.count("gl "), 2, "the game started only for the visit and the reload");
  await game.assertClean();
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("the game's own way back leaves no entry behind, and a reload keeps the screens underneath", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  await game.visit(`${site.origin}/?trace#hard/neon/first-night`);
  await game.page.keyboard.press("Escape");
  await arrive(game, "pause/hard/neon/first-night");
  await game.clickButton("Settings");
  await arrive(game, "settings");
  await reload(game);
  await arrive(game, "settings");

  await game.page.keyboard.press("Escape");
  await arrive(game, "pause/hard/neon/first-night");
  await game.clickButton("Leave");
  await arrive(game, "menu");
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("a typed address opens as a link does, and a wrong one changes nothing", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  await game.visit(`${site.origin}/?trace#menu/neon`);
  await game.page.goto(`${site.origin}/?trace#nowhere`);
  await game.expect("notice nowhere");
  await game.page.waitForFunction(() => location.hash === "#menu/neon", null, { polling: 50 });

  await game.page.goto(`${site.origin}/?trace#edit/neon`);
  await arrive(game, "edit/assets/neon/blank.json", "edit/neon");
  for (const screen of ["own", "menu"]) {
    await travel(game, -1);
    await arrive(game, screen);
  }
  assert.equal(game.count("gl "), 1);
  await game.assertClean();
});

test("a shared level keeps its code through its result, and a new level gets its number", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  await game.visit(`${site.origin}/?trace#${CODE}`);
  await game.page.keyboard.press("Space");
  await arrive(game, "won/shared level", CODE);

  await game.visit(`${site.origin}/?trace#edit/neon`);
  await game.page.mouse.click(...(await game.button("Rock", 0)));
  await game.step(1);
  await game.page.mouse.click(560, 250);
  const own = await game.expect("kept ");
  await arrive(game, `edit/${own}`);
  await reload(game);
  await arrive(game, `edit/${own}`);
});

test("a reload, Back or a closed tab in the middle of a wave loses none of it", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  const level = `${site.origin}/?trace#neon/first-night`;
  const nextTick = async () => Number.parseInt(await game.expect("tick "));
  const ways = [
    () => reload(game),
    async () => {
      await travel(game, -1);
      await arrive(game, "menu");
      await travel(game, 1);
    },
    () => game.visit(level),
  ];
  await game.visit(level);
  await game.page.keyboard.press("Space");
  await game.expect("tick 60");

  let tick = 60;
  for (const goAwayAndReturn of ways) {
    await goAwayAndReturn();
    await arrive(game, "pause/neon/first-night");
    await game.clickButton("Resume");
    await arrive(game, "neon/first-night");
    // A saved run comes back with its time stopped.
    await game.page.keyboard.press("p");
    assert.equal(await nextTick(), tick + 60);
    tick += 60;
  }
  await game.assertClean();
});

test("in another site's frame the address follows, and that site's history is left alone", async (t) => {
  const [host, site, game] = [await serve(t), await serve(t), await Game.open(t)];
  const outer = `<body style="margin: 0"><iframe src="${site.origin}/?trace#lab/sobel/2" width="960" height="540" style="border: 0">`;
  host.edit = (path) => (path === "/index.html" ? outer : " ");
  await game.page.goto(host.origin.replace("127.0.0.1", "localhost"));
  const entries = await game.page.evaluate(() => history.length);
  game.frame = game.page.frames()[1];
  await game.loaded();

  await game.clickButton("Next");
  await arrive(game, "lab/sobel/3");
  await game.page.keyboard.press("Escape");
  await arrive(game, "lab");
  assert.equal(await game.page.evaluate(() => history.length), entries);
  await game.assertClean();
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});
