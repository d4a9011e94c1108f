// Loads the game, and is the browser's half of src/kit/platform/web.rs.
"use strict";

{
  const { storage, bytes } = document.documentElement.dataset;
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));
  /** The buttons would be too small for a finger. */
  const upright = matchMedia("(orientation: portrait) and (max-width: 639px) and (pointer: coarse)");

  /** The page's own scripts. An error in any other, such as an extension's, is none of our business. */
  const OUR_SCRIPTS = ["gl.js", "sound.js", "gl-state.js", "history.js", "input.js", "requests.js", "page.js"].map((name) => new URL(name, document.baseURI).href);

  /** Whether the game has started, and has not been stopped since. */
  let isRunning = false;
  /** Whether the game is in the middle of a frame. An event that it causes must not start another. */
  let isInFrame = false;
  /** The game has got through this many frames. It has started well once it has drawn its menu's cards. */
  let framesRun = 0;
  const FRAMES_TO_START = 3;

  /**
   * Stops the game and says why. The message is set as text, since it may quote the address.
   * @param {string} message
   * @param {boolean} [recoverable]
   */
  const fail = (message, recoverable = true) => {
    if (progress.hidden) return;
    part("#notice p").textContent = message;
    part("#notice button").hidden = !recoverable;
    part("#notice").hidden = false;
    progress.hidden = true;
    isRunning = false;
    addressBar.stop();
    sound.end();
    // gl.js asks for no more frames once this is set.
    Object.assign(window, { blocking_event_loop: true });
  };

  /** The session has this key from a failed start until a good one, so that only one retry is made. */
  const RETRY_KEY = `${storage}/retried`;

  /** Does as `fail` does, but a failure as the game starts first gets one quiet retry. */
  const failOrRetry = (/** @type {string} */ message) => {
    if (progress.hidden) return;
    try {
      if (framesRun < FRAMES_TO_START && !sessionStorage.getItem(RETRY_KEY)) {
        sessionStorage.setItem(RETRY_KEY, "once");
        fail("", false);
        return location.reload();
      }
    } catch {
      // With no way to remember a retry, the page would go on reloading for ever.
    }
    fail(message);
  };

  const countFrame = () => {
    framesRun += 1;
    try {
      if (framesRun === FRAMES_TO_START) sessionStorage.removeItem(RETRY_KEY);
    } catch {
      // There can be no such key.
    }
  };

  const stopOnError = () => failOrRetry("The game has stopped on an error. Your progress is kept.");

  /** The game draws no frame before this time. */
  let due = 0;

  /** @type {{name: string, bytes: Uint8Array | null} | undefined} */
  let dropped;

  /** @param {File | undefined} file */
  const receive = async (file) => {
    const buffer = file && file.size <= 32 * 2 ** 20 && (await file.arrayBuffer().catch(() => null));
    dropped = file && { name: file.name, bytes: buffer ? new Uint8Array(buffer) : null };
  };

  /** What the game can ask for. Each returns a text or bytes, or null for "there is none". */
  const services = /** @type {Record<string, (...texts: string[]) => string | Uint8Array | null | void>} */ ({
    // Named for the app and not for the address, so that a site can move and forks can share a host.
    load: (name) => localStorage.getItem(`${storage}/${name}`),
    store: (name, text) => localStorage.setItem(`${storage}/${name}`, text),
    remove: (name) => localStorage.removeItem(`${storage}/${name}`),
    option(name) {
      if (name === "target") return addressBar.targetInAddress();
      if (name === "site") return location.href.split(/[?#]/)[0];
      if (name === "at_risk") return isStorageAtRisk() ? "" : null;
      if (name === "touch") return matchMedia("(pointer: coarse)").matches ? "" : null;
      return new URLSearchParams(location.search).get(name);
    },
    ask: dialog.poll,
    askForCode(name) {
      dialog.open("Paste the code or the link", "", (text) => {
        if (text) dropped = { name, bytes: new TextEncoder().encode(text) };
      });
    },
    copy: (text) => (copyText(text) ? "" : null),
    showTrail: addressBar.show,
    askedTrail: addressBar.takeAsked,
    offer(download, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    droppedName: () => dropped?.name ?? null,
    droppedBytes() {
      const bytes = dropped?.bytes ?? null;
      dropped = undefined;
      return bytes;
    },
    choose() {
      // One that is not in the page can be collected while it is open. It is emptied so that a file can be chosen twice.
      const input = /** @type {HTMLInputElement} */ (part("input"));
      Object.assign(input, { value: "", onchange: () => receive(input.files?.[0]) }).click();
    },
    fullscreen: (wanted) => fullscreen(wanted === "on"),
    // Sixteen buttons and four axes for each. On a pad that the browser does not know, the later axes may be triggers.
    pads() {
      const numbers = navigator.getGamepads().flatMap((pad) => pad?.connected ? [
        ...Array.from({ length: 16 }, (_, i) => pad.buttons[i]?.value ?? 0),
        ...Array.from({ length: 4 }, (_, i) => (i < 2 || pad.mapping === "standard" ? pad.axes[i] ?? 0 : 0)),
      ] : []);
      // Some browsers take a gamepad's press as leave to make a sound.
      if (numbers.includes(1)) sound.wake();
      return new Uint8Array(new Float32Array(numbers).buffer);
    },
    crashed(report) {
      failOrRetry("The game has crashed. Your progress is kept, and there is a report to save.");
      const href = URL.createObjectURL(new Blob([report], { type: "application/json" }));
      Object.assign(part("#notice a"), { href, hidden: false });
    },
    // A little less, or a frame that the display offers just too soon would be a whole one late.
    rest: (milliseconds) => void (due = Date.now() + Number(milliseconds) - 3),
    log: (line) => console.log(line),
    fail: (message) => fail(message),
    sound: (order, numbers) => sound.orders[order](...JSON.parse(numbers)),
  });

  /** @param {WebGLRenderingContext} gl */
  const addImports = (gl) => {
    /** @type {Uint8Array} */
    let answer = new Uint8Array();
    const decoder = new TextDecoder();
    const encoder = new TextEncoder();
    /** @type {(upload: "uniformMatrix2fv" | "uniformMatrix3fv", size: number) => (...numbers: number[]) => void} */
    const matrices = (upload, size) => (location, count, transpose, numbers) =>
      gl[upload](GL.uniforms[location], Boolean(transpose), new Float32Array(wasm_memory.buffer, numbers, size * count));
    Object.assign(importObject.env, {
      glUniformMatrix2fv: matrices("uniformMatrix2fv", 4),
      glUniformMatrix3fv: matrices("uniformMatrix3fv", 9),
      glDepthMask: (/** @type {number} */ on) => gl.depthMask(Boolean(on)),
      glRenderbufferStorage: gl.renderbufferStorage.bind(gl),
      page_answer: (/** @type {number} */ into) => new Uint8Array(wasm_memory.buffer, into).set(answer),
      page_call(/** @type {number} */ request, /** @type {number} */ length) {
        const [name, ...texts] = JSON.parse(decoder.decode(new Uint8Array(wasm_memory.buffer, request, length)));
        try {
          const text = services[name](...texts);
          answer = text instanceof Uint8Array ? text : encoder.encode(text ?? "");
          return text === null ? -1 : answer.length;
        } catch {
          return -2;
        }
      },
    });
    skipWhatIsSet();
  };

  const download = async () => {
    const response = await fetch("trilumen.wasm");
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    // The size comes from the build, since a server that compresses gives another.
    progress.max = Number(bytes);
    const counter = new TransformStream({
      transform(chunk, onward) {
        progress.value += chunk.length;
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  };

  /** Returns the game's functions, made so that an error inside any of them stops it with a notice. */
  const guard = (/** @type {WebAssembly.Exports} */ exports) => {
    const guarded = { ...exports };
    for (const [name, call] of Object.entries(exports)) {
      if (typeof call !== "function") continue;
      const isInput = /^(key_|mouse_|raw_mouse|touch)/.test(name);
      guarded[name] = (/** @type {number[]} */ ...numbers) => {
        // A game that has stopped would only panic.
        if (isInput && progress.hidden) return undefined;
        try {
          return call(...numbers);
        } catch (error) {
          stopOnError();
          throw error;
        }
      };
    }
    return /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (guarded));
  };

  /** Runs a frame of the game, if one is due. */
  const runFrame = (/** @type {() => void} */ frame) => {
    // The second test is for a clock that has been set back.
    const isDue = Date.now() >= due || Date.now() < due - 1000;
    if (!isDue || !isRunning || isInFrame || dialog.isOpen()) return;
    isInFrame = true;
    frame();
    isInFrame = false;
    countFrame();
  };

  /** Runs a frame here and now, whether or not one is due. */
  const runFrameNow = () => {
    due = 0;
    wasm_exports.frame();
  };

  /** The game saves when it loses the focus. No more frames may come, so one is run here and now. */
  const saveNow = () => {
    if (!isRunning || isInFrame) return;
    wasm_exports.focus(false);
    runFrameNow();
  };

  const listen = () => {
    // WebKit copies, and opens a file, only while a press is being handled. So the frame in which
    // a button takes effect is run from here, just after gl.js has passed the press on.
    addEventListener("mouseup", runFrameNow);
    addEventListener("touchend", runFrameNow);
    addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && !event.repeat && runFrameNow());
    document.addEventListener("visibilitychange", () => document.hidden && saveNow());
    addEventListener("pagehide", () => {
      // The game's last frame must not send the browser anywhere.
      addressBar.hold(true);
      saveNow();
    });
    addEventListener("pageshow", () => addressBar.hold(false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => {
      saveNow();
      fail("The browser has stopped the game's graphics. Your progress is kept.");
    });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.focus();
      // So that a button let go outside our frame is not left held.
      canvas.setPointerCapture(event.pointerId);
    });
    addEventListener("error", (event) => OUR_SCRIPTS.includes(event.filename) && stopOnError());
    upright.addEventListener("change", () => upright.matches && wasm_exports.focus(false));
  };

  const start = async () => {
    // Made before gl.js asks, which would turn on multisampling.
    const gl = canvas.getContext("webgl", { alpha: false, antialias: false, stencil: true });
    if (!gl) {
      return fail(`${document.title} needs WebGL, which this browser lacks or has switched off.`, false);
    }
    // gl.js raises an alert if this is missing, as it is in WebKit on Mesa. The game never uses it.
    const getExtension = gl.getExtension.bind(gl);
    Object.assign(gl, { getExtension: (/** @type {string} */ name) => getExtension(name) ?? (name === "WEBGL_depth_texture" ? {} : null) });
    addImports(gl);
    const { instance } = await WebAssembly.instantiate(await download(), importObject);
    const game = guard(instance.exports);
    wasm_exports = { ...game, frame: () => runFrame(game.frame) };
    wasm_memory = wasm_exports.memory;
    listen();
    part("#notice").hidden = true;
    isRunning = true;
    wasm_exports.main();
    listenToKeys();
    listenToWheel();
    // In place of gl.js's own, which reads a file of any size, and spoils a name that is not ASCII.
    window.ondrop = async (event) => {
      event.preventDefault();
      await receive(event.dataTransfer?.files[0]);
    };
  };

  const askToTurn = () => (part("#turn").hidden = !upright.matches);
  askToTurn();
  upright.addEventListener("change", askToTurn);
  part("#notice button").addEventListener("click", addressBar.restart);
  start()
    .catch((error) => failOrRetry(`${document.title} could not be loaded: ${error.message}`))
    .then(() => navigator.serviceWorker.register("offline.js"))
    // It plays the same where it cannot be kept for offline use, as in a sandboxed frame.
    .catch(() => {});
}
