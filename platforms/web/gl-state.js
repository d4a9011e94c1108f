// Keeps from WebGL the calls that would set what is set already.
//
// miniquad says all of a material's state again for each draw call. A native driver drops what it
// knows, but a browser checks each call and sends it to another process, which is dear on a phone.
// gl.js never uses a number twice, so nothing that is remembered of a deleted thing can mislead.
"use strict";

/* exported skipWhatIsSet */
/** Wraps those of the game's GL imports that only set something. */
function skipWhatIsSet() {
  bindLate("glBindBuffer", /^gl(Buffer|VertexAttribI?Pointer|Draw|DeleteBuffers|BindVertexArray)/);
  const boundTextures = bindLate("glBindTexture", /^gl(Tex|CopyTex|GenerateMipmap|ActiveTexture|Draw|DeleteTextures)/);
  // Each texture unit has bindings of its own.
  const activeTexture = importObject.env.glActiveTexture;
  importObject.env.glActiveTexture = (/** @type {number} */ unit) => {
    activeTexture(unit);
    boundTextures.clear();
  };

  for (const name of ["glUseProgram", "glDepthFunc", "glFrontFace", "glCullFace", "glActiveTexture", "glViewport", "glScissor", "glDepthMask", "glColorMask", "glClearColor", "glClearDepthf", "glClearStencil", "glBlendEquationSeparate"]) {
    skipRepeats(name);
  }
  for (const name of ["glVertexAttribDivisor", "glUniform1i", "glBindFramebuffer", "glStencilMaskSeparate", "glStencilOpSeparate", "glStencilFuncSeparate", "glPixelStorei"]) {
    skipRepeatsForEach(name);
  }
  skipSwitching("glEnable", "glDisable");
  skipSwitching("glEnableVertexAttribArray", "glDisableVertexAttribArray");
  for (const [name, size] of Object.entries({ glUniform1fv: 1, glUniform2fv: 2, glUniform3fv: 3, glUniform4fv: 4, glUniformMatrix4fv: 16 })) {
    skipSameUniforms(name, size);
  }
}

/**
 * Skips a call that has the same numbers, up to four, as the one before it.
 * @param {string} name
 */
function skipRepeats(name) {
  const call = importObject.env[name];
  /** @type {number[]} */
  let last = [];
  /** @type {(a: number, b: number, c: number, d: number) => void} */
  const wrapped = (a, b, c, d) => {
    if (a === last[0] && b === last[1] && c === last[2] && d === last[3]) return;
    last = [a, b, c, d];
    call(a, b, c, d);
  };
  importObject.env[name] = wrapped;
}

/**
 * Skips a call whose first number names a setting, if the rest, up to three, are what it has.
 * @param {string} name
 */
function skipRepeatsForEach(name) {
  const call = importObject.env[name];
  /** @type {Map<number, number[]>} */
  const values = new Map();
  /** @type {(setting: number, a: number, b: number, c: number) => void} */
  const wrapped = (setting, a, b, c) => {
    const last = values.get(setting);
    if (last && a === last[0] && b === last[1] && c === last[2]) return;
    values.set(setting, [a, b, c]);
    call(setting, a, b, c);
  };
  importObject.env[name] = wrapped;
}

/**
 * Skips a call that would turn on what is on, or turn off what is off.
 * @param {string[]} names
 */
function skipSwitching(...names) {
  /** @type {Map<number, string>} */
  const lastCalls = new Map();
  for (const name of names) {
    const call = importObject.env[name];
    importObject.env[name] = (/** @type {number} */ setting) => {
      if (lastCalls.get(setting) === name) return;
      lastCalls.set(setting, name);
      call(setting);
    };
  }
}

/**
 * Skips a call that gives a uniform the numbers that it has. A long array is not worth comparing.
 * @param {string} name
 * @param {number} size The numbers in one element.
 */
function skipSameUniforms(name, size) {
  const MOST_COMPARED = 32;
  const call = importObject.env[name];
  /** @type {Map<number, Float32Array>} */
  const values = new Map();
  // The address of the numbers comes last, and only a matrix's call has four arguments.
  /** @type {(location: number, count: number, third: number, fourth?: number) => void} */
  const wrapped = (location, count, third, fourth) => {
    if (size * count <= MOST_COMPARED) {
      const numbers = new Float32Array(wasm_memory.buffer, fourth ?? third, size * count);
      if (values.get(location)?.every((old, index) => old === numbers[index])) return;
      values.set(location, numbers.slice());
    }
    call(location, count, third, fourth);
  };
  importObject.env[name] = wrapped;
}

/**
 * Holds back each call to `bind` until an import that matches `needsIt` is called. To write to a
 * buffer or a texture, miniquad binds it and then binds the old one again, only to replace that.
 * @param {string} bind
 * @param {RegExp} needsIt
 * @returns {Map<number, number>} What is bound to each target.
 */
function bindLate(bind, needsIt) {
  const { env } = importObject;
  const bindNow = env[bind];
  /** @type {Map<number, number>} */
  const bound = new Map();
  /** @type {Map<number, number>} */
  const wanted = new Map();
  env[bind] = (/** @type {number} */ target, /** @type {number} */ object) => void wanted.set(target, object);

  const catchUp = () => {
    for (const [target, object] of wanted) {
      if (bound.get(target) !== object) bindNow(target, object);
      bound.set(target, object);
    }
    wanted.clear();
  };
  for (const name of Object.keys(env).filter((name) => needsIt.test(name))) {
    const call = env[name];
    env[name] = (/** @type {number[]} */ ...numbers) => {
      if (wanted.size > 0) catchUp();
      return call(...numbers);
    };
  }
  return bound;
}
