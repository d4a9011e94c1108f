// What the game shares with the browser: keys, the wheel, the clipboard, fullscreen and errors.
import assert from "node:assert/strict";
import test from "node:test";
import { Game, serve } from "./harness.mjs";

test("an error in someone else's script stops nothing, and one in ours does", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  site.edit = (path) => (path === "/extension.js" ? 'throw new Error("not ours")' : undefined);
  await game.visit(`${site.origin}/?trace#settings`);
  await game.page.addScriptTag({ url: "extension.js" });
  await game.page.keyboard.press("Escape");
  await game.expect("screen menu");
  assert.deepEqual(game.complaints, ["not ours"]);

  await game.page.evaluate(() => {
    WebGLRenderingContext.prototype.clear = undefined;
  });
  await assert.rejects(game.step(2));
  assert.match(await game.notice(), /stopped on an error/);
});

test("a code is said to be copied only if it is, and otherwise is shown in a box", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t, { permissions: ["clipboard-read"] })];
  await game.visit(`${site.origin}/?trace#settings/progress`);
  await game.clickButton("Copy a code");
  const code = await game.expect("copied ");
  await game.expect("notice The code has been copied");
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), code);

  await game.page.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
  });
  await game.step(10);
  await game.clickButton("Copy a code");
  assert.match(await game.expect("notice "), /would not copy/);
  assert.equal(game.count("copied "), 1);
  assert.ok(await game.page.locator("textarea").isVisible());
  assert.equal(await game.page.locator("textarea").inputValue(), code);

  await game.page.keyboard.press("Escape");
  await game.page.keyboard.press("Escape");
  await game.expect("screen menu");
  await game.assertClean();
});

test("in a frame that forbids it, fullscreen says that it was refused, and is never on", async (t) => {
  const [host, site, game] = [await serve(t), await serve(t), await Game.open(t)];
  const outer = `<body style="margin: 0"><iframe src="${site.origin}/?trace" width="960" height="540" style="border: 0">`;
  host.edit = (path) => (path === "/index.html" ? outer : " ");
  await game.page.goto(host.origin.replace("127.0.0.1", "localhost"));
  game.frame = game.page.frames()[1];
  await game.loaded();

  await game.clickButton("Fullscreen");
  await game.expect("notice Fullscreen was refused");
  assert.equal(game.count("fullscreen true"), 0);
});

test("the wheel reaches the game in thousandths of a notch, and never zooms the page", async (t) => {
  const spy = () => {
    window.turns = [];
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const { instance } = await instantiate(...given);
      return { instance: { exports: { ...instance.exports, mouse_wheel: (x, y) => window.turns.push(y) } } };
    };
  };
  const [site, game] = [await serve(t), await Game.open(t, {}, spy)];
  await game.visit(`${site.origin}/#settings`);

  const cases = [
    [{ deltaY: 100 }, -1000],
    [{ deltaY: -120 }, 1000],
    [{ deltaY: 2.5 }, -25],
    [{ deltaY: 3, deltaMode: 1 }, -1000],
    [{ deltaY: -1, deltaMode: 2 }, 1000],
    [{ deltaY: -2, ctrlKey: true }, 200],
  ];
  for (const [wheel, amount] of cases) {
    const heard = await game.page.evaluate((wheel) => {
      const isLeftToBrowser = document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", { ...wheel, cancelable: true }));
      return { isLeftToBrowser, turns: window.turns.splice(0) };
    }, wheel);
    assert.deepEqual(heard, { isLeftToBrowser: false, turns: [amount] });
  }
});

test("the browser keeps its shortcuts, and the game gets the slash, the quote and the backquote", async (t) => {
  const [site, game] = [await serve(t), await Game.open(t)];
  await game.visit(`${site.origin}/?trace#controls/neon/keys`);
  const isLeftToBrowser = (key) => game.page.evaluate(
    (key) => document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { ...key, code: key.key, cancelable: true })), key);
  for (const key of [{ key: "F11" }, { key: "F5" }, { key: "ArrowLeft", altKey: true }, { key: "PageDown", ctrlKey: true }, { key: "ArrowLeft", metaKey: true }]) {
    assert.ok(await isLeftToBrowser(key), JSON.stringify(key));
  }

  await game.visit(`${site.origin}/?trace#controls/neon/keys`);
  for (const [code, name] of [["Slash", "Slash"], ["Quote", "Apostrophe"], ["Backquote", "GraveAccent"]]) {
    await game.step(6);
    await game.clickButton("Cursor left");
    await game.expect("listening");
    await game.page.keyboard.press(code);
    assert.equal(await game.expect("bound neon/left "), name);
  }
  await game.assertClean();
});
