// The web build against the native one.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { PNG } from "pngjs";
import { Game, levels, native, serve } from "./harness.mjs";

for (const [target, tick] of [["beams/two-windows", 450], ["neon/first-night", 2000], ["outpost/first-light", 1962], ["menu", 0]]) {
  test(`${target} looks as it does natively, with no error`, async (t) => {
    const site = await serve(t);
    const game = await Game.open(t);
    const folder = mkdtempSync(join(tmpdir(), "trilumen-"));
    t.after(() => rmSync(folder, { recursive: true }));
    await game.visit(`${site.origin}/?tick=${tick}#${target}`);
    native("shot", target, "--tick", `${tick}`, "-o", join(folder, "native.png"));
    const [web, expected] = [await game.page.screenshot(), readFileSync(join(folder, "native.png"))].map((file) => PNG.sync.read(file).data);
    assert.equal(web.length, expected.length);

    // The menu's row of small buttons is not the same, since a page cannot be quit.
    const first = target === "menu" ? 960 * 100 * 4 : 0;
    const far = web.subarray(first).filter((value, i) => Math.abs(value - expected[first + i]) > 24).length;
    t.diagnostic(`${((100 * far) / web.length).toFixed(3)}% of values are far from native`);
    // Without its stencil shadows, Outpost's would be over 1%.
    assert.ok(far < web.length * 0.004, `${far} values differ`);
    await game.assertClean();
  });
}

test("every shipped replay has the same hash in wasm as natively", async (t) => {
  const site = await serve(t);
  const game = await Game.open(t, { viewport: { width: 320, height: 180 } });
  // A new game need not have replays.
  const withReplays = levels().filter((level) => existsSync(`levels/${level}.replay.json`));
  assert.ok(withReplays.length > 0);
  for (const level of withReplays) {
    await game.visit(`${site.origin}/?trace&tick=864000#${level}`);
    assert.deepEqual(JSON.parse(await game.expect("ended ")), JSON.parse(native("replay", `levels/${level}.replay.json`, "--json")));
  }
});
