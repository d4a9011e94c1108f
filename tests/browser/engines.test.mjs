// The game in Firefox, and in WebKit, which is the engine of Safari and of every iPhone.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { PNG } from "pngjs";
import { beamsPixel, native, serve } from "./harness.mjs";
import { DrivenGame, ENGINES } from "./webdriver.mjs";

const LEVELS = ["beams/two-windows", "neon/first-night", "outpost/first-light"];

function nativePicture(level, tick) {
  const folder = mkdtempSync(join(tmpdir(), "trilumen-"));
  native("shot", level, "--tick", `${tick}`, "-o", join(folder, "native.png"));
  const file = readFileSync(join(folder, "native.png"));
  rmSync(folder, { recursive: true });
  return file;
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const site = await serve(t);
    const game = await DrivenGame.start(t, engine, site);
    let link;

    await t.test("a level is won by mouse, its link is copied, and the win outlives a reload", async () => {
      await game.visit(`${site.origin}/?trace`);
      await game.clickButton("Beams");
      await game.expect("screen beams/stepping-stone");
      await game.step(6);
      await game.point(...beamsPixel(15.5, 3));
      await game.step(3);
      await game.click(...beamsPixel(15.5, 3));
      await game.expect("screen won/", 200);
      await game.step(8);
      await game.clickButton("Challenge a friend");
      link = await game.expect("copied ");

      await game.visit(`${site.origin}/?trace`);
      await game.clickButton("Beams");
      await game.expect("screen beams/thin-ice");
      const warnings = game.count("notice This browser may erase");
      assert.equal(warnings, name === "WebKit" ? 1 : 0, "only Safari's saves are at risk, and it is said once");
      await game.assertClean();
    });

    await t.test("a link is pasted into the browser's own dialog", async () => {
      await game.visit(`${site.origin}/?trace#own`);
      await game.clickButton("Paste a code");
      await game.until(() => game.send("GET", "/alert/text").catch(() => false));
      await game.send("POST", "/alert/text", { text: link });
      await game.send("POST", "/alert/accept", {});
      await game.expect("to beat: Won in");
      await game.assertClean();
    });

    await t.test("Neon and Outpost take keys, and a run outlives a reload", async () => {
      for (const [level, key, input] of [["neon/first-night", " ", '"wave"'], ["outpost/first-light", "w", '{"select"']]) {
        await game.visit(`${site.origin}/?trace#${level}`);
        await game.click(950, 200);
        await game.step(20);
        await game.press(key);
        await game.expect(`input ${input}`);
        await game.expect("tick ");
        await game.clickButton("pause");
        await game.expect("saved ");
        await game.visit(`${site.origin}/?trace#${level}`);
        await game.expect(`screen pause/${level}`);
      }
      await game.assertClean();
    });

    for (const level of LEVELS) {
      await t.test(`${level} looks and ends as it does natively`, async (t) => {
        const report = JSON.parse(native("replay", `levels/${level}.replay.json`, "--json"));
        const tick = report.ticks - 200;
        await game.visit(`${site.origin}/?tick=${tick}#${level}`);
        const [web, expected] = [await game.picture(), nativePicture(level, tick)].map((file) => PNG.sync.read(file).data);
        assert.equal(web.length, expected.length);
        const far = web.filter((value, index) => Math.abs(value - expected[index]) > 24).length;
        t.diagnostic(`${((100 * far) / web.length).toFixed(3)}% of values are far from native`);
        assert.ok(far < web.length * 0.004, `${far} values differ`);

        await game.visit(`${site.origin}/?trace&play&tick=${tick}#${level}`);
        assert.deepEqual(JSON.parse(await game.expect("ended ")), report);
        await game.assertClean();
      });
    }
  });
}
