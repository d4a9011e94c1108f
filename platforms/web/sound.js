// Obeys the orders in src/kit/audio/speaker.rs with Web Audio, as src/kit/audio/mixer.rs does
// elsewhere. The browser keeps the time, so the game's frames cannot make the music limp.
"use strict";
/* exported sound */

const sound = (() => {
  /** The mix is left as it is up to the knee. Above that it is bent, and never passes the ceiling. */
  const KNEE = 0.5;
  const CEILING = 0.8;
  /** A shaper takes only -1 to 1, so the mix is this many times quieter on its way there. */
  const HEADROOM = 4;
  const CURVE_LENGTH = 2049;
  /** A loop that fades out is stopped after this many of its `ease`. */
  const EASES_TO_SILENCE = 9;

  /** @typedef {{context: AudioContext, mix: ChannelMergerNode}} Output */
  /** @typedef {{source: AudioBufferSourceNode, sides: GainNode[]}} Channel */

  /** @type {Output | undefined} */
  let output;
  /** @type {AudioBuffer[]} */
  const clips = [];
  /** @type {Map<AudioBuffer, Channel>} */
  const loops = new Map();
  /** The music began at this time on the context's clock. */
  let musicBeganAt = 0;

  const roundOffPeak = (/** @type {number} */ sample) => {
    const over = Math.abs(sample) - KNEE;
    const room = CEILING - KNEE;
    return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
  };

  /** Returns the output, which is made when it is first needed. It throws if there can be none. */
  const open = () => {
    if (output) return output;
    const context = new AudioContext();
    const mix = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const quieter = new GainNode(context, { gain: 1 / HEADROOM });
    const inputAt = (/** @type {number} */ index) => HEADROOM * ((2 * index) / (CURVE_LENGTH - 1) - 1);
    const curve = Float32Array.from({ length: CURVE_LENGTH }, (_, index) => roundOffPeak(inputAt(index)));
    mix.connect(quieter).connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    output = { context, mix };
    return output;
  };

  /**
   * Wires a clip to the mix, through a gain for each side. A mono clip goes to both.
   * @param {AudioBuffer} buffer
   * @param {number[]} gains
   * @returns {Channel}
   */
  const wire = (buffer, gains) => {
    const { context, mix } = open();
    const source = new AudioBufferSourceNode(context, { buffer });
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: buffer.numberOfChannels });
    source.connect(splitter);

    const sides = gains.map((gain) => new GainNode(context, { gain }));
    for (const [index, side] of sides.entries()) {
      splitter.connect(side, Math.min(index, buffer.numberOfChannels - 1));
      side.connect(mix, 0, index);
    }
    source.onended = () => sides.forEach((side) => side.disconnect());
    return { source, sides };
  };

  /** Starts a loop in silence, in step with the others. */
  const startLoop = (/** @type {AudioBuffer} */ buffer) => {
    const channel = wire(buffer, [0, 0]);
    // A time that has already passed would make it late, and put it out of step.
    const soon = open().context.currentTime + 0.05;
    channel.source.loop = true;
    channel.source.start(soon, (soon - musicBeganAt) % buffer.duration);
    loops.set(buffer, channel);
    return channel;
  };

  /** The game sends each of these a list of numbers. */
  const orders = /** @type {Record<string, (...numbers: number[]) => void>} */ ({
    loadClip(number, address, length, numberOfChannels, sampleRate) {
      const samples = new Int16Array(wasm_memory.buffer, address, length * numberOfChannels);
      const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
      for (let side = 0; side < numberOfChannels; side++) {
        const copy = buffer.getChannelData(side);
        for (let index = 0; index < length; index++) {
          copy[index] = samples[index * numberOfChannels + side] / 32767;
        }
      }
      clips[number] = buffer;
    },
    playClip(number, left, right) {
      // Sounds that had to wait for the first press would all be heard at once.
      const mayBeHeard = open().context.state === "running" || navigator.userActivation?.isActive;
      if (mayBeHeard) wire(clips[number], [left, right]).source.start();
    },
    cueMusic(seconds) {
      musicBeganAt = open().context.currentTime - seconds;
    },
    fadeLoop(number, left, right, ease) {
      const buffer = clips[number];
      const { source, sides } = loops.get(buffer) ?? startLoop(buffer);
      const now = open().context.currentTime;
      sides[0].gain.setTargetAtTime(left, now, ease);
      sides[1].gain.setTargetAtTime(right, now, ease);
      if (left === 0 && right === 0) {
        source.stop(now + EASES_TO_SILENCE * ease);
        loops.delete(buffer);
      }
    },
  });

  /** A browser lets sound start only while it is handling a press. */
  const wake = () => {
    try {
      const { context } = open();
      if (context.state !== "running" && !document.hidden) context.resume().catch(() => {});
    } catch {
      // With no sound, or a blocked one, the game goes on in silence.
    }
  };
  const silence = () => output?.context.suspend().catch(() => {});

  for (const name of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(name, wake, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? silence() : output && wake()));
  return { orders, wake, end: () => output?.context.close().catch(() => {}) };
})();
