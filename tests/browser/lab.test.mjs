// The Lab, by touch on a phone held sideways.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, PHONE, native, serve } from "./harness.mjs";

const [NEXT, CODE] = [[770, 344], [660, 344]];

test("each page opens at its own address, and Next leads through its steps to the next page", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t, PHONE)];
  const pages = native("list").split("\n").filter((id) => id.startsWith("lab/"));
  assert.equal(pages.length, 10);
  for (const [index, page] of pages.entries()) {
    await game.visit(`${site.origin}/?trace#${page}`);
    let [screen, steps] = [await game.expect("screen "), 0];
    while (screen === `${page}/${steps + 1}`) {
      await game.tap(...NEXT);
      [screen, steps] = [await game.expect("screen "), steps + 1];
    }
    assert.ok(steps >= 4, page);
    assert.equal(screen, index + 1 < pages.length ? `${pages[index + 1]}/1` : "lab");
    await game.assertClean();
  }
});

test("a finger drags the light, and opens the code", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t, PHONE)];
  await game.visit(`${site.origin}/?trace#lab/extrusion/4`);
  await game.drag([274, 131], [300, 150], [330, 120]);
  await game.expect("holding 0");
  await game.drag([330, 120], [300, 150]);
  await game.expect("holding 0");
  await game.tap(...CODE);
  await game.expect("screen lab/extrusion/source");
  await game.assertClean();
});
