// Each game and menu by a gamepad alone. The browser is told of one that is not there.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, serve } from "./harness.mjs";

const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");

function plugIn() {
  window.pad = { connected: true, mapping: "standard", buttons: Array.from({ length: 17 }, () => ({ value: 0 })), axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

async function open(t, target = "") {
  const site = await serve(t);
  const game = await Game.open(t, { viewport: { width: 640, height: 360 } }, plugIn);
  await game.visit(`${site.origin}/?trace#${target}`);
  game.press = async (names, expected) => {
    await game.page.evaluate((buttons) => {
      for (const [button, value] of buttons.flatMap((button) => [[button, 1], [button, 0]])) {
        window.pad.buttons[button].value = value;
        window.step(1);
      }
    }, names.split(" ").map((name) => BUTTONS.indexOf(name)));
    return expected && game.expect(expected, 200);
  };
  game.lean = async (axes, frames) => {
    await game.page.evaluate((axes) => (window.pad.axes = axes), axes);
    await game.step(frames);
    await game.page.evaluate(() => window.pad.axes.fill(0));
    await game.step(1);
  };
  game.leave = async () => {
    await game.press("Start", "screen pause/");
    await game.press("Down Down Down Down A", "screen menu");
  };
  return game;
}

test("each game is reached, played and left", async (t) => {
  const game = await open(t);
  await game.press("A", "screen beams/stepping-stone");
  await game.lean([-1, 0, 0, 0], 8);
  await game.press("A", "screen won/");
  await game.press("A", "screen beams/thin-ice");
  await game.leave();

  await game.press("Right A", "screen neon/first-night");
  assert.match(await game.press("Left A", "input "), /"kind":"gun"/);
  await game.press("X", 'input {"upgrade"');
  // With a gun in hand, B would turn the ghost of the next one.
  await game.press("LB B", 'input {"turn"');
  await game.press("LB A", 'input {"sell"');
  await game.press("Select RB");
  // Turned half round, left is the way back to the ball and beyond.
  await game.lean([0, 0, 1, 0], 17);
  const [x] = JSON.parse(await game.press("Left Left A", "input ")).build.cell;
  assert.equal(x, 9);
  await game.press("Y", 'input "wave"');
  await game.press("RT", "pace Forward(2");
  await game.press("LT", "pace Forward(0");
  await game.page.evaluate("wasm_exports.focus(false)");
  await game.press("Down A");
  await game.page.evaluate("wasm_exports.focus(true)");
  assert.ok(game.lines.findLast((line) => line.startsWith("screen")).includes("pause/"), "it heeds no pad while it is away");
  await game.press("B", "screen neon/");
  await game.leave();

  await game.press("Right A", "screen outpost/first-light");
  await game.press("A", "tick 60");
  await game.press("A", 'input {"select":0}');
  await game.press("B", 'input "duck"');
  await game.leave();
  await game.assertClean();
});

test("the sniper rifle is aimed by the right stick", async (t) => {
  const game = await open(t, "base/outpost/the-long-hall");
  await game.press("A", "screen outpost/");
  await game.press("A", "tick 60");
  await game.press("Y", 'input "swap"');
  await game.press("LB", 'input {"select"');
  await game.lean([0, 0, 1, 0], 2);
  assert.equal(JSON.parse(await game.press("RT", "input ")).fire[0], 26);
  await game.press("RB", 'input {"throw"');
  await game.press("Left", 'input {"roll"');
});

test("a button is rebound, and a map is painted", async (t) => {
  let game = await open(t, "pause/beams/thin-ice");
  await game.press("Down Down A", "screen controls/beams/gamepad");
  await game.press("Down Down Down Down A R3", "bound beams/go RightClick");
  await game.press("B", "screen pause/");
  await game.press("B A");
  assert.equal(game.count('input "start"'), 0, "the old button does nothing");
  await game.press("R3", 'input "start"');

  game = await open(t, "edit/beams/thin-ice");
  await game.press("Down Left Up A Right A A", "kept own/");
  await game.press("LB", "kept own/");
  await game.press("B B", "screen own");
  await game.assertClean();
});
