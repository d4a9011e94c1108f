// Keeps from WebGL the calls that would set what is set already.
//
// miniquad says all of a material's state again for each draw call. A native driver drops what it
// knows, but a browser checks each call and sends it to another process, which is dear on a phone.
"use strict";

/* exported skipWhatIsSet */
/** Wraps those of the game's GL imports that only set something. */
function skipWhatIsSet() {
  const { env } = importObject;

  /**
   * Makes each of the imports that are `named` do nothing if it would leave its setting as it is.
   * `settingOf` says which setting a call is for, and `valueOf` what it makes it.
   * @param {string[]} named
   * @param {(first: number) => number} settingOf
   * @param {(name: string, numbers: number[]) => (string | number)[] | Float32Array} valueOf
   */
  const remember = (named, settingOf, valueOf) => {
    /** @type {Map<number, ArrayLike<string | number>>} */
    const settings = new Map();
    for (const name of named) {
      const call = env[name];
      env[name] = (/** @type {number[]} */ ...numbers) => {
        const setting = settingOf(numbers[0]);
        const value = valueOf(name, numbers);
        if (isSame(settings.get(setting), value)) return;
        settings.set(setting, value.slice());
        call(...numbers);
      };
    }
  };

  const isSame = (/** @type {ArrayLike<string | number> | undefined} */ old, /** @type {ArrayLike<string | number>} */ value) => {
    if (old?.length !== value.length) return false;
    for (let index = 0; index < value.length; index++) {
      if (old[index] !== value[index]) return false;
    }
    return true;
  };

  /**
   * Holds back each call to `bind` until an import that matches `needsIt` is called. To write to a
   * buffer or a texture, miniquad binds it and then binds the old one again, only to replace that.
   * @param {string} bind
   * @param {RegExp} needsIt
   * @returns {Map<number, number>} What is bound to each target.
   */
  const bindLate = (bind, needsIt) => {
    const bindNow = env[bind];
    /** @type {Map<number, number>} */
    const bound = new Map();
    /** @type {Map<number, number>} */
    const wanted = new Map();
    env[bind] = (/** @type {number} */ target, /** @type {number} */ object) => wanted.set(target, object);

    for (const name of Object.keys(env).filter((name) => needsIt.test(name))) {
      const call = env[name];
      env[name] = (/** @type {number[]} */ ...numbers) => {
        for (const [target, object] of wanted) {
          if (bound.get(target) !== object) bindNow(target, object);
          bound.set(target, object);
        }
        wanted.clear();
        return call(...numbers);
      };
    }
    return bound;
  };

  bindLate("glBindBuffer", /^gl(Buffer|VertexAttribI?Pointer|Draw|DeleteBuffers|BindVertexArray)/);
  const boundTextures = bindLate("glBindTexture", /^gl(Tex|CopyTex|GenerateMipmap|ActiveTexture|Draw|DeleteTextures)/);
  // Each texture unit has bindings of its own.
  const activeTexture = env.glActiveTexture;
  env.glActiveTexture = (/** @type {number} */ unit) => {
    activeTexture(unit);
    boundTextures.clear();
  };

  const theOnlyOne = () => 0;
  const theFirstNumber = (/** @type {number} */ first) => first;
  const itsNumbers = (/** @type {string} */ _, /** @type {number[]} */ numbers) => numbers;
  const itsName = (/** @type {string} */ name) => [name];

  // gl.js never uses a number twice, so nothing that is remembered of a deleted thing can mislead.
  for (const name of ["glUseProgram", "glDepthFunc", "glFrontFace", "glCullFace", "glActiveTexture", "glViewport", "glScissor", "glDepthMask", "glColorMask", "glClearColor", "glClearDepthf", "glClearStencil", "glBlendEquationSeparate"]) {
    remember([name], theOnlyOne, itsNumbers);
  }
  for (const name of ["glVertexAttribDivisor", "glUniform1i", "glBindFramebuffer", "glStencilMaskSeparate", "glPixelStorei"]) {
    remember([name], theFirstNumber, itsNumbers);
  }
  remember(["glEnable", "glDisable"], theFirstNumber, itsName);
  remember(["glEnableVertexAttribArray", "glDisableVertexAttribArray"], theFirstNumber, itsName);

  // A uniform's call has its location, its count, and last the address of its numbers.
  for (const [name, size] of Object.entries({ glUniform1fv: 1, glUniform2fv: 2, glUniform3fv: 3, glUniform4fv: 4, glUniformMatrix4fv: 16 })) {
    remember([name], theFirstNumber, (_, numbers) => new Float32Array(wasm_memory.buffer, numbers.at(-1), size * numbers[1]));
  }
}
