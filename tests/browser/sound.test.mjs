// What the page gives its speaker. The browser renders the page's own graph of sound into a buffer,
// and stops for each frame of the game, so the recording is the same however slow the machine is.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { Game, serve } from "./harness.mjs";

const SECONDS = 20;

/** In the page: its speaker is a recorder. */
function recordInPlaceOfPlaying() {
  const recorder = new OfflineAudioContext(2, 20 * 44100, 44100);
  Object.defineProperty(recorder, "state", { value: "running" });
  window.AudioContext = function () {
    return recorder;
  };

  window.record = async (seconds) => {
    for (let frame = 1; frame < seconds * 20; frame++) {
      recorder.suspend(frame / 20).then(() => {
        window.step(1, 50);
        recorder.resume();
      });
    }
    const buffer = await recorder.startRendering();
    const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
    const samples = Float32Array.from({ length: 2 * left.length }, (_, index) => (index % 2 ? right : left)[index >> 1]);
    return new Uint8Array(samples.buffer).toBase64();
  };
}

function measure(samples) {
  const words = "-nostats -f f32le -ar 44100 -ac 2 -i - -af ebur128=peak=true -f null -".split(" ");
  const summary = spawnSync("ffmpeg", words, { input: samples, encoding: "utf8" }).stderr.split("Summary:")[1];
  return { loudness: Number(summary.match(/I:\s+(\S+)/)[1]), peak: Number(summary.match(/Peak:\s+(\S+)/)[1]) };
}

for (const [level, tick] of [["beams/homecoming", 0], ["neon/last-dance", 6800], ["outpost/the-overseer", 3200]]) {
  test(`${level} is about -18 LUFS in stereo, and never clips`, async (t) => {
    const site = await serve(t);
    const game = await Game.open(t, { viewport: { width: 160, height: 90 } }, recordInPlaceOfPlaying);
    await game.visit(`${site.origin}/?tick=${tick}&play#${level}`);
    const bytes = Buffer.from(await game.page.evaluate((seconds) => window.record(seconds), SECONDS), "base64");

    const { loudness, peak } = measure(bytes);
    t.diagnostic(`${loudness} LUFS, with a true peak of ${peak} dBFS`);
    assert.ok(Math.abs(loudness + 18) <= 2 && peak < -1);
    const samples = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    assert.ok(samples.some((left, index) => index % 2 === 0 && left - samples[index + 1] > 0.05), "it is mono");
    await game.assertClean();
  });
}
