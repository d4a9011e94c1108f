// Memory, and what the page does on a slow device. A frame here takes a tenth of a second.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, levels, serve } from "./harness.mjs";

async function press(game, ...keys) {
  for (const key of keys) {
    await game.page.keyboard.press(key);
    await game.step(1);
  }
}

test("wasm memory is within 64 MB after every screen, and stops growing", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, { viewport: { width: 640, height: 360 } });
  await game.visit(`${site.origin}/?trace`);
  const go = async (screen, ...keys) => {
    await press(game, ...keys);
    await game.expect(`screen ${screen}`);
    await game.step(2);
  };
  const games = new Set(levels().map((id) => id.split("/")[0]));
  const maps = game.buttons.map((button) => button.name).filter((name) => name.endsWith(" levels"));
  assert.equal(maps.length, games.size);

  const megabytes = [];
  // Music is mixed a little in each frame, so the first round is too short to be a fair start.
  for (let round = 0; round < 4; round++) {
    for (const map of maps) {
      await game.clickButton(map);
      await go("menu/");
      await go("", "Enter");
      await go("pause/", "Escape");
      await go("settings", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
      await go("pause/", "Escape");
      await go("menu/", "ArrowDown", "Enter");
      await go("menu", "Escape");
    }
    megabytes.push((await game.page.evaluate("wasm_memory.buffer.byteLength")) / 2 ** 20);
  }
  t.diagnostic(`${megabytes.join(" MB, then ")} MB`);
  assert.ok(megabytes[3] <= 64 && megabytes[3] <= megabytes[1] + 2);
  await game.assertClean();
});

test("slow frames lower the resolution, which comes back when that proves no help", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, { viewport: { width: 320, height: 180 } });
  await game.visit(`${site.origin}/?trace#outpost/first-light`);
  for (const resolution of ["0.75", "0.6", "0.5", "1"]) assert.equal(await game.expect("resolution "), resolution);
  await game.step(40);
  assert.equal(game.count("resolution "), 4, "it stays there");
  await game.assertClean();
});
