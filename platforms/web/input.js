// The keyboard and the wheel, in place of gl.js's handling of them. That gets some keys wrong, keeps
// the browser from its own shortcuts, and passes on a wheel's amount with no unit.
"use strict";
/* exported listenToKeys, listenToWheel */

/** Sends the game its keys. gl.js must have started, so that its handlers can be replaced. */
const listenToKeys = () => {
  /**
   * miniquad's numbers for the keys that gl.js gets wrong or does not know. It has none for the
   * backquote, so that goes as F24, which `true_key` in src/kit/platform/web.rs turns back.
   * @type {Record<string, number>}
   */
  const KEY_NUMBERS = { Quote: 39, Slash: 47, Backquote: 313, MetaLeft: 343, MetaRight: 347 };
  /** These reload, fill the screen and open the developer's tools. The game never hears of them. */
  const BROWSERS_KEYS = ["F5", "F11", "F12"];
  /** Left alone, these would scroll a page round our frame, move the focus, or start a search. */
  const KEYS_TO_KEEP = /^( |'|\/|Arrow.*|Page.*|Home|End|Tab|Backspace|F\d+)$/;

  /** @type {Set<number>} */
  const held = new Set();
  const numberOf = (/** @type {KeyboardEvent} */ event) => KEY_NUMBERS[event.code] ?? into_sapp_keycode(event.code);
  const modifiersOf = (/** @type {KeyboardEvent} */ event) =>
    (event.shiftKey ? 1 : 0) + (event.ctrlKey ? 2 : 0) + (event.altKey ? 4 : 0) + (event.metaKey ? 8 : 0);

  canvas.onkeydown = (event) => {
    if (BROWSERS_KEYS.includes(event.key)) return;
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    // Undo is the one shortcut that is the game's. Safari would reopen a tab with it.
    const isKept = isShortcut ? event.key.toLowerCase() === "z" : KEYS_TO_KEEP.test(event.key);
    if (isKept) event.preventDefault();

    const number = numberOf(event);
    if (number !== undefined) {
      held.add(number);
      wasm_exports.key_down(number, modifiersOf(event), event.repeat);
    }
    // A key that types nothing has a name of several letters, such as "Enter".
    const isLetter = [...event.key].length === 1;
    if (isLetter && !isShortcut) wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  };

  // A key may be let go after the focus has moved to something else on the page.
  window.onkeyup = (event) => {
    // While Cmd is held, macOS does not report that any other key is let go.
    const released = event.key === "Meta" ? [...held] : [numberOf(event)];
    for (const number of released) {
      if (number !== undefined && held.delete(number)) wasm_exports.key_up(number, modifiersOf(event));
    }
  };

  canvas.onkeyup = null;
  canvas.onkeypress = null;
};

/** Sends the game the wheel's turns in notches, of which a trackpad makes small fractions. */
const listenToWheel = () => {
  /** This is `WHEEL_NOTCH` in src/kit/platform/web.rs. miniquad takes only whole numbers. */
  const NOTCH = 1000;
  /** One notch is this many pixels, lines or pages, in the order of `deltaMode`. */
  const AMOUNTS_IN_A_NOTCH = [100, 3, 1];
  /** A pinch on a trackpad comes as a wheel with Ctrl held, and has much smaller amounts. */
  const PINCH_IN_A_NOTCH = 10;

  const turnWheel = wasm_exports.mouse_wheel;
  // gl.js's own listener cannot be taken away. It still keeps the page from scrolling and zooming.
  wasm_exports.mouse_wheel = () => {};

  canvas.addEventListener("wheel", (event) => {
    const isPinch = event.ctrlKey && event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const amountInANotch = isPinch ? PINCH_IN_A_NOTCH : AMOUNTS_IN_A_NOTCH[event.deltaMode];
    // Systems differ in how far a notch scrolls, so no one event counts for more than a notch.
    const forGame = (/** @type {number} */ amount) => Math.round(NOTCH * Math.max(-1, Math.min(1, -amount / amountInANotch)));
    turnWheel(forGame(event.deltaX), forGame(event.deltaY));
  }, { passive: true });

  // Safari has an event of its own for a pinch, which would zoom the page.
  canvas.addEventListener("gesturestart", (event) => event.preventDefault());
};
