// Progress between the desktop and the web, and a crash's report.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Game, native, serve } from "./harness.mjs";

/** A window test shows that the desktop exports and imports this very file. */
const EXPORT = "tests/fixtures/export.json";

test("the desktop's export is imported, and comes out again the same as a file and as a code", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, { permissions: ["clipboard-write"] });
  const exported = async (game) => {
    const download = game.page.waitForEvent("download");
    await game.clickButton("Save a file");
    await game.expect("notice Saved");
    return JSON.parse(readFileSync(await (await download).path(), "utf8"));
  };
  await game.visit(`${site.origin}/?trace#settings/progress`);
  let chooser;
  game.page.on("filechooser", (opened) => (chooser = opened));
  // A browser opens it only within five seconds of a press, which a busy machine can miss.
  for (let tries = 0; !chooser; tries++) {
    assert.ok(tries < 100, "no file was asked for");
    await game.clickButton("Open the file");
    await game.step(2);
  }
  assert.ok(await chooser.element().evaluate((input) => input.isConnected), "it cannot be collected");
  await chooser.setFiles(EXPORT);
  await game.expect("notice Imported export.json. Wins: 3. Your levels: 1. Saved runs: 1.", 2000);
  assert.deepEqual(await exported(game), JSON.parse(readFileSync(EXPORT, "utf8")));
  await game.clickButton("Copy a code");
  const code = await game.expect("copied ");

  const other = await Game.open(t);
  await other.visit(`${site.origin}/?trace#settings/progress`);
  await other.answer(null, () => other.clickButton("Paste a code"));
  await other.step(10);
  assert.equal(other.count("notice "), 0, "cancelling is no fault");
  await other.answer(code, () => other.clickButton("Paste a code"));
  await other.expect("notice Imported");
  assert.deepEqual(await exported(other), JSON.parse(readFileSync(EXPORT, "utf8")));
  await other.visit(`${site.origin}/?trace#neon/skylight`);
  await other.expect("screen pause/neon/skylight");
  await other.assertClean();
});

test("a panic offers a report, which the desktop replays", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace&drill#neon/first-night`);
  await game.page.keyboard.press("Space");
  await game.expect("tick 60");
  await game.page.keyboard.press("F3");
  await assert.rejects(game.step(2), /unreachable/);
  assert.match(await game.notice(), /crashed.*report/);
  const download = game.page.waitForEvent("download");
  await game.page.evaluate(() => document.querySelector("#notice a:not([hidden])").click());
  const file = await (await download).path();
  const report = JSON.parse(readFileSync(file, "utf8"));
  assert.match(report.crash.message, /drill/);
  assert.ok(report.ticks >= 60);
  assert.equal(JSON.parse(native("replay", file, "--json")).ticks, report.ticks);
});
