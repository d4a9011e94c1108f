// Each game and menu by touch alone, on a phone held sideways. Places in a game's world are in the
// page's pixels.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, PHONE, serve } from "./harness.mjs";

async function openCard(t, deviceScaleFactor, title, level) {
  const site = await serve(t);
  const game = await Game.open(t, { ...PHONE, deviceScaleFactor });
  await game.visit(`${site.origin}/?trace`);
  assert.equal(await game.page.evaluate(() => document.querySelector("canvas").width), 844 * deviceScaleFactor, "it is sharp");
  await game.tapButton(title);
  await game.expect(`screen ${level}`);
  return [site, game];
}

async function leave(game) {
  await game.tapButton("pause");
  await game.expect("screen pause/");
  await game.step(2);
  await game.tapButton("Leave");
  assert.equal(await game.expect("screen "), "menu");
  await game.assertClean();
}

for (const ratio of [1, 3]) {
  test(`Beams is won, and is still won after a reload and offline, at pixel ratio ${ratio}`, async (t) => {
    const [site, game] = await openCard(t, ratio, "Beams", "beams/stepping-stone");
    // The lantern moves half as far as the finger, and the map's 18 cells fill all but the bar.
    await game.drag([500, 200], [500 - 1.7 * 2 * ((390 - 72) / 18), 200]);
    await game.expect('input {"place":[1540,300]}');
    assert.equal(game.count('input "start"'), 0, "a drag never starts the walker");
    await game.tap(300, 200);
    await game.expect('input "start"');
    await game.step(30);
    assert.equal(JSON.parse(await game.expect("ended ")).outcome, "won");
    await game.expect("screen won/");
    await game.assertClean();

    await game.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    for (const offline of [false, true]) {
      if (offline) site.stop();
      await game.visit(`${site.origin}/?trace`);
      await game.tapButton("Beams");
      await game.expect("screen beams/thin-ice");
    }
    await leave(game);
  });

  test(`Neon is built on, orbited and started, at pixel ratio ${ratio}`, async (t) => {
    const [, game] = await openCard(t, ratio, "Neon", "neon/first-night");
    await game.drag([330, 250], [360, 230], [390, 210], [420, 190]);
    await game.tap(470, 250);
    assert.equal(game.count("input "), 0, "a swipe or one tap only previews");
    await game.tap(470, 250);
    const before = JSON.parse(await game.expect("input ")).build;
    assert.equal(before.kind, "gun");

    await game.touch("Start", [300, 200], [400, 200]);
    await game.touch("Move", [500, 200], [600, 200]);
    await game.touch("End");
    await game.tapButton("neon/cube");
    await game.drag([470, 250], [540, 250]);
    const wall = [await game.expect("input "), await game.expect("input ")].map((line) => JSON.parse(line).build);
    assert.deepEqual(wall.map((build) => build.kind), ["cube", "cube"]);
    assert.notDeepEqual(wall[0].cell, before.cell, "two fingers turned the map");
    await game.tapButton("neon/call");
    await game.expect('input "wave"');
    await leave(game);
  });

  test(`Outpost is fought, at pixel ratio ${ratio}`, async (t) => {
    const [site, game] = await openCard(t, ratio, "Outpost", "outpost/first-light");
    await game.tap(400, 120);
    await game.expect("tick 60");
    await game.tap(527, 162);
    await game.expect('input {"select":0}');
    await game.tap(410, 280);
    await game.expect('input "duck"');

    await game.visit(`${site.origin}/?trace&again#base/outpost/the-warden`);
    await game.expect("screen base/");
    await game.tapButton("Deploy");
    await game.expect("screen outpost/the-warden");
    await game.step(2);
    await game.tap(400, 120);
    await game.expect("tick 60");
    await game.drag(await game.button("outpost/grenade"), [600, 250], [527, 190]);
    await game.expect('input {"throw"');
    await game.drag([400, 120], [300, 120]);
    await game.expect('input {"roll":0}');
    await game.tapButton("outpost/swap");
    await game.expect('input "swap"');
    await leave(game);
  });
}

test("a tablet reaches a level through the list, and sound starts at the first touch", async (t) => {
  const countSounds = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...words) {
      window.heard ||= this.buffer?.length > 1 && this.context.state === "running";
      return start.apply(this, words);
    };
  };
  const site = await serve(t);
  const game = await Game.open(t, { ...PHONE, viewport: { width: 1024, height: 768 } }, countSounds);
  await game.visit(`${site.origin}/?trace`);
  await game.tapButton("Beams levels");
  await game.expect("screen menu/beams");
  await game.tapButton("Thin Ice");
  await game.step(6);
  assert.equal(game.count("screen beams/"), 0, "the first tap only chooses");
  await game.tapButton("Thin Ice");
  await game.expect("screen beams/thin-ice");
  // A browser starts its sound in its own time, so the hint is pressed until it is heard.
  for (let tries = 0; !(await game.page.evaluate(() => window.heard)); tries++) {
    assert.ok(tries < 300, "nothing was heard");
    await game.tapButton("beams/hint");
  }
  await game.assertClean();
});

test("a phone that is turned upright pauses, and asks to be turned back", async (t) => {
  const [, game] = await openCard(t, 1, "Outpost", "outpost/first-light");
  for (const [width, height] of [[390, 844], [844, 390]]) {
    await game.page.setViewportSize({ width, height });
    await game.page.waitForFunction((upright) => document.querySelector("#turn").hidden !== upright, height > width, { polling: 50 });
  }
  await game.expect("screen pause/");
});
