// A run outlasts a reload, and a second tab follows it.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, serve } from "./harness.mjs";

/** Returns the run that is saved under `name`, or null. */
const savedRun = (game, name) =>
  game.page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.run ?? null, `trilumen/runs/${name}.json`);

async function reload(game) {
  await game.page.reload();
  game.linesRead = game.lines.length;
  await game.loaded();
}

test("a reload in the middle of an endless wave goes on from there, and one after the loss starts afresh", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t, { viewport: { width: 640, height: 360 } })];
  const name = "endless/neon/last-dance";
  await game.visit(`${site.origin}/?trace#${name}`);
  await game.page.keyboard.press("Space");
  await game.expect("tick 180");
  await reload(game);
  await game.expect(`screen pause/${name}`);
  assert.ok((await savedRun(game, name)).contents.replay.ticks >= 180);

  for (const key of ["Enter", "f", "f"]) {
    await game.page.keyboard.press(key);
    await game.step(1);
  }
  for (let waves = 0; game.count("ended ") === 0; waves++) {
    assert.ok(waves < 200, "a run with nothing built is never lost");
    await game.page.keyboard.press("Space");
    await game.step(10);
  }
  await reload(game);
  assert.equal(await savedRun(game, name), null);
  await game.assertClean();
});

test("a paused tab takes up the run as another tab has left it", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t, { viewport: { width: 640, height: 360 } })];
  const address = `${site.origin}/?trace#neon/first-night`;
  await game.visit(address);
  await game.page.keyboard.press("Escape");
  await game.expect("resting");

  const other = await game.context.newPage();
  await other.goto(address);
  await other.waitForFunction(() => document.querySelector("#notice").hidden, null, { polling: 50 });
  await other.evaluate(() => window.step(4));
  await other.keyboard.press("Space");
  await other.evaluate(() => window.step(10));
  await other.goto("about:blank");

  // Only a run in which a wave has been called offers this.
  await game.button("Retry wave");
  await game.assertClean();
});

test("the answer that erases a run does not work in the first half second", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t, { viewport: { width: 640, height: 360 } })];
  await game.visit(`${site.origin}/?trace#neon/first-night`);
  await game.page.keyboard.press("Space");
  await game.expect("saved ");
  await game.page.keyboard.press("Escape");
  await game.clickButton("Restart");
  const erase = await game.button("Start over");
  await game.page.keyboard.press("Escape");

  // The clock is held, and each step is a tenth of a second.
  await game.clickButton("Restart");
  await game.step(4);
  await game.page.mouse.click(...erase);
  await game.step(10);
  assert.notEqual(await savedRun(game, "neon/first-night"), null);

  await game.page.mouse.click(...erase);
  await game.step(2);
  assert.equal(await savedRun(game, "neon/first-night"), null);
});
