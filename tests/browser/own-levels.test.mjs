// The player's own levels in a browser: another tab's changes, and opening a file.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, serve } from "./harness.mjs";

const KEY = "trilumen/levels.json";

/** Gives the level in the editor a name, by the button that shows its old one. Returns its address. */
async function rename(game, button, name) {
  await game.answer(name, () => game.clickButton(button));
  return game.expect("kept ");
}

test("a level that another tab has changed is kept beside this tab's version", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace#edit/neon`);
  const first = await rename(game, "Name it", "Start");

  // The other tab needs no game in it, only the same storage.
  site.edit = (path) => (path === "/blank.html" ? "<p>Another tab</p>" : undefined);
  const otherTab = await game.context.newPage();
  await otherTab.goto(`${site.origin}/blank.html`);
  await otherTab.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).replace("Start", "Theirs")), KEY);
  await game.page.bringToFront();
  await game.page.waitForFunction((key) => localStorage.getItem(key).includes("Theirs"), KEY, { polling: 50 });

  // The clock is held, so without this the next click would be the second of a double click.
  await game.step(6);
  assert.notEqual(await rename(game, "Start", "Ours"), first);
  assert.match(await game.expect("notice "), /changed in another window/);
  const { levels } = JSON.parse(await game.page.evaluate((key) => localStorage.getItem(key), KEY));
  assert.deepEqual(levels.map(([, text]) => JSON.parse(text).name), ["Ours", "Theirs"]);
  await game.assertClean();
});

test("Make opens a file through the browser's own dialog", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t);
  await game.visit(`${site.origin}/?trace#own`);
  let chooser;
  game.page.on("filechooser", (opened) => (chooser = opened));
  // A browser opens it only within five seconds of a press, which a busy machine can miss.
  for (let tries = 0; !chooser; tries++) {
    assert.ok(tries < 100, "no file was asked for");
    await game.clickButton("Open a file");
    await game.step(2);
  }
  await chooser.setFiles("levels/beams/thin-ice.json");
  await game.expect("screen thin-ice.json", 2000);
  await game.assertClean();
});
