// Counts from outside what the game asks of WebGL, and times the game with WebGL taken away.

/** In the page: wraps WebGL and its extensions, and adds `countFrames`, which plays and counts so many frames. */
export function wrapWebGl() {
  const ARRAY_BUFFER = 0x8892;
  const bound = new Map();
  const attributeBuffers = new Map();
  const enabledAttributes = new Set();
  let drawnLastFrame = new Set();
  let drawnThisFrame = new Set();
  let frame = newFrame();

  function newFrame() {
    return { calls: 0, uploadedBytes: 0, uniformBytes: 0, overwrites: 0, questions: [], byName: {} };
  }

  function noteWrite(target, data) {
    frame.uploadedBytes += data.byteLength ?? 0;
    const buffer = bound.get(target);
    if (drawnLastFrame.has(buffer) || drawnThisFrame.has(buffer)) frame.overwrites += 1;
  }

  function noteDraw() {
    for (const [target, buffer] of bound) if (target !== ARRAY_BUFFER) drawnThisFrame.add(buffer);
    for (const index of enabledAttributes) drawnThisFrame.add(attributeBuffers.get(index));
  }

  function note(name, values) {
    frame.calls += 1;
    frame.byName[name] = (frame.byName[name] ?? 0) + 1;
    if (name === "bindBuffer") bound.set(values[0], values[1]);
    if (name === "vertexAttribPointer") attributeBuffers.set(values[0], bound.get(ARRAY_BUFFER));
    if (name === "enableVertexAttribArray") enabledAttributes.add(values[0]);
    if (name === "disableVertexAttribArray") enabledAttributes.delete(values[0]);
    if (name === "bufferData") noteWrite(values[0], values[1]);
    if (name === "bufferSubData") noteWrite(values[0], values[2]);
    if (/^tex(Sub)?Image/.test(name)) frame.uploadedBytes += values.at(-1)?.byteLength ?? 0;
    if (/^uniform/.test(name)) frame.uniformBytes += values.at(-1).byteLength ?? 4;
    if (/^draw(Arrays|Elements)/.test(name)) noteDraw();
    if (/^(get|is|read|check|finish)/.test(name)) frame.questions.push(name);
  }

  function wrap(prototype) {
    for (const [name, { value: call }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof call !== "function" || name === "constructor") continue;
      prototype[name] = function (...values) {
        note(name, values);
        // Software WebGL would take most of the test's time to draw what nobody looks at.
        if (name.startsWith("draw") || name === "clear") return undefined;
        const result = call.apply(this, values);
        if (name === "getExtension" && result && !wrapped.has(result)) {
          wrapped.add(result);
          wrap(Object.getPrototypeOf(result));
        }
        return result;
      };
    }
  }
  const wrapped = new Set();
  wrap(WebGLRenderingContext.prototype);

  window.countFrames = (count) => {
    const frames = [];
    while (frames.length < count) {
      drawnLastFrame = drawnThisFrame;
      drawnThisFrame = new Set();
      frame = newFrame();
      window.step(1, 1000 / 60);
      frames.push(frame);
    }
    return frames;
  };
}

/** In the page: lets the GL calls that a frame makes do nothing, and returns the milliseconds of each of so many frames. */
export function timeFrames(count) {
  const gl = document.querySelector("canvas").getContext("webgl");
  for (const name in gl) {
    if (typeof gl[name] === "function" && !/^(create|get|check)/.test(name)) gl[name] = () => {};
  }
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    window.step(1, 1000 / 60);
    times.push(performance.now() - start);
  }
  return times;
}
