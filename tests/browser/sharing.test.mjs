// Links, files and the editor in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Game, PHONE, serve } from "./harness.mjs";

/** The level that a window test draws. */
const CODE = readFileSync("tests/fixtures/level-code.txt", "utf8").trim();

async function drop(game, name, text) {
  await game.page.evaluate(async ([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    await window.ondrop(new DragEvent("drop", { dataTransfer }));
  }, [name, text]);
}

test("a link opens its level, which is won, and whose replay is saved and dropped", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace#${CODE}`);
  await game.expect("screen shared level");
  await game.page.keyboard.press("Space");
  await game.expect("screen won/", 300);
  await game.step(3);
  const downloaded = game.page.waitForEvent("download");
  await game.clickButton("Save replay");
  await game.expect("notice Saved");
  const file = await downloaded;
  assert.equal(file.suggestedFilename(), "level-b-Pond.replay.json");

  await drop(game, "氷.json", readFileSync(await file.path(), "utf8"));
  await game.expect("screen won/氷.json", 300);
  await drop(game, "<i>.json", "{");
  assert.match(await game.expect("notice <i>.json"), /cut short/);
  await drop(game, "huge.json", " ".repeat(33 * 2 ** 20));
  assert.match(await game.expect("notice huge.json"), /32 MB/);
  await game.assertClean();
});

test("a damaged link says so", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.page.goto(`${site.origin}/#${CODE.slice(0, 90)}<b>`);
  assert.match(await game.notice(), /damaged or cut short/);
});

test("a finger paints and names a map, which outlives a reload and opens from its link", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, { ...PHONE, permissions: ["clipboard-write"] });
  await game.visit(`${site.origin}/?trace#edit/neon`);
  // The first of the brushes for rock paints a height of 1.
  await game.tapButton("Rock", 0);
  await game.drag([500, 150], [500, 200], [500, 250]);
  const own = await game.expect("kept ");
  const timesKept = game.count("kept ");
  await game.touch("Start", [400, 200]);
  await game.touch("Start", [400, 200], [600, 200]);
  await game.touch("Move", [350, 200], [650, 200]);
  await game.touch("End");
  assert.equal(game.count("kept "), timesKept, "a pinch paints nothing");
  await game.answer("<img src=x> Ров", () => game.tapButton("Name it"));
  await game.expect("kept ");
  await game.tapButton("Share");
  await game.tapButton("Copy a link");
  const link = await game.expect("copied ");
  assert.ok(link.startsWith(`${site.origin}/#share/1`), link);

  const [[, text]] = JSON.parse(await game.page.evaluate(() => localStorage.getItem("trilumen/levels.json"))).levels;
  const { name, rows } = JSON.parse(text);
  assert.equal(name, "<img src=x> Ров");
  assert.equal(rows.join("").match(/1/g).length, 5);
  for (const [address, screen] of [[`#${own}`, own], [new URL(link).hash, "shared level"]]) {
    await game.visit(`${site.origin}/?trace${address}`);
    await game.expect(`screen ${screen}`);
  }
  await game.assertClean();
});
