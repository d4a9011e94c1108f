// The Lab, by touch on a phone held sideways.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, PHONE, labPages, serve } from "./harness.mjs";

test("each page opens at its own address, and Next leads through its steps to the next page", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, PHONE);
  const pages = labPages();
  for (const [index, page] of pages.entries()) {
    await game.visit(`${site.origin}/?trace#${page}`);
    let screen = await game.expect("screen ");
    let steps = 0;
    while (screen === `${page}/${steps + 1}`) {
      // Any sooner, a tap on Done would be taken for the second half of a double tap on Next.
      await game.step(6);
      const isLastOfAll = game.buttons.some((button) => button.name === "Done");
      await game.tapButton(isLastOfAll ? "Done" : "Next");
      screen = await game.expect("screen ");
      steps += 1;
    }
    assert.ok(steps >= 4, page);
    assert.equal(screen, index + 1 < pages.length ? `${pages[index + 1]}/1` : "lab");
    await game.assertClean();
  }
});

test("a finger drags the light, and opens the code", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, PHONE);
  await game.visit(`${site.origin}/?trace#lab/extrusion/4`);
  await game.drag([274, 131], [300, 150], [330, 120]);
  await game.expect("holding 0");
  await game.drag([330, 120], [300, 150]);
  await game.expect("holding 0");
  await game.tapButton("Code");
  await game.expect("screen lab/extrusion/4/source");

  // A finger at the top of the scroll bar brings the file's first line into view.
  await game.drag([830, 200], [830, 100], [830, 40]);
  while ((await game.expect("reading src/techniques/extrusion.rs ")) !== "1");
  await game.assertClean();
});
