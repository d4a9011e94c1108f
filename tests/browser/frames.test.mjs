// What a frame of play asks of the GPU, counted from outside, and how long the wasm takes over it.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import test from "node:test";
import { timeFrames, wrapWebGl } from "./gl-counts.mjs";
import { Game, levels, native, serve } from "./harness.mjs";

const MOST_UPLOADED_BYTES = 64 * 1024;
const MOST_CALLS = 250;
/** A stretch has this many frames, and its busiest is in the middle. */
const STRETCH = 120;
/** Before it, this many frames are played and not counted, in which effects build up and buffers grow. */
const WARM_UP = 90;

const withReplays = levels().filter((level) => existsSync(`levels/${level}.replay.json`));
const surveys = native("dev", "counts", ...withReplays).trim().split("\n").map((line) => JSON.parse(line));
const games = new Set(withReplays.map((level) => level.split("/")[0]));

const most = (items, key) => items.reduce((a, b) => (b[key] > a[key] ? b : a));
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Opens the level in which a game has its greatest `count`, with its replay playing, shortly before that frame. */
async function openBusiest(t, gameName, count, prepare) {
  const survey = most(surveys.filter(({ level }) => level.startsWith(`${gameName}/`)), count);
  const tick = Math.max(0, survey[`${count}_at`] - STRETCH / 2 - WARM_UP);
  const site = await serve(t);
  const game = await Game.open(t, {}, prepare);
  await game.visit(`${site.origin}/?trace&play&tick=${tick}#${survey.level}`, 1000 / 60);
  t.diagnostic(`${survey.level}, from tick ${tick + WARM_UP}`);
  return { game, survey };
}

for (const gameName of games) {
  for (const count of ["uploaded_bytes", "draw_calls"]) {
    test(`${gameName} keeps to the budgets where it has the most ${count}`, async (t) => {
      const { game, survey } = await openBusiest(t, gameName, count, wrapWebGl);
      const played = await game.page.evaluate((frames) => window.countFrames(frames), WARM_UP + STRETCH);
      const frames = played.slice(WARM_UP);

      for (const key of ["uploadedBytes", "uniformBytes", "calls"]) {
        t.diagnostic(`${key}: median ${median(frames.map((frame) => frame[key]))}, most ${most(frames, key)[key]}`);
      }
      assert.ok(most(frames, "uploadedBytes").uploadedBytes > survey.median_uploaded_bytes, "the replay is playing");
      assert.ok(most(frames, "uploadedBytes").uploadedBytes <= MOST_UPLOADED_BYTES);
      assert.ok(most(frames, "calls").calls <= MOST_CALLS, JSON.stringify(most(frames, "calls").byName));
      assert.equal(most(frames, "overwrites").overwrites, 0);
      assert.deepEqual(frames.flatMap((frame) => frame.questions), []);
      await game.assertClean();
    });
  }

  // This only reports. How long a frame takes depends on the machine, so it is no test's business.
  test(`${gameName} plays with WebGL taken away`, async (t) => {
    const { game } = await openBusiest(t, gameName, "draw_calls");
    const played = await game.page.evaluate(timeFrames, WARM_UP + STRETCH);
    const times = played.slice(WARM_UP);
    const mean = times.reduce((a, b) => a + b) / times.length;
    t.diagnostic(`ms a frame: median ${median(times).toFixed(1)}, mean ${mean.toFixed(1)}`);
    assert.deepEqual(game.complaints, []);
  });
}
