// What the game asks of the browser: the clipboard, a typed answer, lasting storage and fullscreen.
// A browser may refuse any of them, and the game must then be told so.
"use strict";
/* exported copyText, dialog, fullscreen, isStorageAtRisk */

/** Puts a text on the clipboard, and returns whether that worked. If not, it shows it in a box. */
const copyText = (() => {
  const panel = /** @type {HTMLElement} */ (document.querySelector("#copy"));
  const box = /** @type {HTMLTextAreaElement} */ (panel.querySelector("textarea"));
  const [copyButton, closeButton] = panel.querySelectorAll("button");

  /** Unlike `navigator.clipboard`, this old way answers at once, and a frame needs no leave for it. */
  const copyAtOnce = (/** @type {string} */ text) => {
    let isGiven = false;
    const give = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      isGiven = Boolean(event.clipboardData);
    };
    document.addEventListener("copy", give);
    const isAllowed = document.execCommand?.("copy");
    document.removeEventListener("copy", give);
    return isAllowed && isGiven;
  };

  const selectAll = () => {
    box.focus();
    box.select();
  };

  // Some browsers copy only while a press is being handled, and a link can take longer to make.
  copyButton.addEventListener("click", async () => {
    selectAll();
    try {
      if (!copyAtOnce(box.value)) await navigator.clipboard.writeText(box.value);
      copyButton.textContent = "Copied";
    } catch {
      copyButton.textContent = "Refused: use Ctrl+C, or hold the text";
    }
  });

  const close = () => {
    panel.hidden = true;
    canvas.focus();
  };
  closeButton.addEventListener("click", close);
  panel.addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("popstate", () => panel.hidden || close());

  return (/** @type {string} */ text) => {
    if (copyAtOnce(text)) return true;
    box.value = text;
    copyButton.textContent = "Copy";
    panel.hidden = false;
    selectAll();
    return false;
  };
})();

/** The browser's own dialog, which brings up a phone's keyboard and takes text in any alphabet. */
const dialog = (() => {
  let isOpen = false;
  /** @type {string | null | undefined} This is null if the player has cancelled. */
  let answer;

  /**
   * Opens it once the game's frame is over, since events go on arriving while it is open.
   * @param {string} question
   * @param {string} text
   * @param {(answer: string | null) => void} take
   */
  const open = (question, text, take) => {
    isOpen = true;
    setTimeout(() => {
      const given = prompt(question, text);
      isOpen = false;
      take(given);
    });
  };

  return {
    open,
    isOpen: () => isOpen,
    /** Asks, and returns null. The next call returns the answer as JSON. */
    poll(/** @type {string} */ question, /** @type {string} */ text) {
      if (answer === undefined) {
        open(question, text, (given) => (answer = given));
        return null;
      }
      const json = JSON.stringify(answer);
      answer = undefined;
      return json;
    },
  };
})();

/** Asks, the first time, for storage that lasts. Returns whether saves are known to be at risk. */
const isStorageAtRisk = (() => {
  /** Safari deletes a site's storage after a week without a visit, unless it is on the home screen. */
  const isInSafari = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  /** A frame's storage is the first that any browser lets go. */
  const isInFrame = window.top !== window;
  let hasAsked = false;
  let isRefused = false;

  const ask = async () => {
    hasAsked = true;
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    isRefused = !isGranted;
  };
  return () => {
    if (!hasAsked) ask();
    return isRefused && (isInSafari || isInFrame);
  };
})();

const fullscreen = (() => {
  /** Whether the game's settings ask for it. */
  let isWanted = false;
  /** @type {"left" | "refused" | undefined} What the game has yet to be told. */
  let news;
  /** Whether the browser has yet to answer a request. */
  let isEntering = false;

  /** A browser allows it only just after a press, so without one it waits for the next. */
  const enter = async () => {
    const mustWait = document.fullscreenEnabled && navigator.userActivation?.isActive === false;
    if (!isWanted || news || mustWait || document.fullscreenElement || isEntering) return;
    isEntering = true;
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      news = "refused";
    }
    isEntering = false;
  };
  const leave = () => document.exitFullscreen().catch(() => {});

  addEventListener("pointerup", enter);
  addEventListener("keyup", enter);
  addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement && !isWanted) leave();
    // A page that is closing leaves fullscreen too, which is not the player's choice.
    if (!document.fullscreenElement && isWanted && !document.hidden) news = "left";
  });

  /** The game says in every frame whether it wants fullscreen, and is told what has come of that. */
  return (/** @type {boolean} */ wanted) => {
    if (wanted !== isWanted) {
      isWanted = wanted;
      news = undefined;
      if (wanted) enter();
      else if (document.fullscreenElement) leave();
    }
    return news ?? (document.fullscreenElement ? "on" : "off");
  };
})();
