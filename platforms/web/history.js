// The address and the browser's history. This is the other half of src/app/address_bar.rs.
//
// The game's trail lists its open screens, from the menu up. Each of them has one entry in the
// history, whose state is the trail as far as that screen. So Back and Forward need no new entries,
// which a browser would take for a trap, and a reload brings back the screens under the top one.
"use strict";
/* exported addressBar */

const addressBar = (() => {
  /** @typedef {{target: string}[]} Trail */

  /** A browser says nothing if it has no entry to go back to, so we wait only this many milliseconds. */
  const PATIENCE = 3000;
  /** A frame shares the history of the page round it, whose Back it must not take over. */
  const isFramed = window.top !== window;

  const targetInAddress = () => new URLSearchParams(`target=${location.hash.slice(1)}`).get("target") || "menu";
  const addressOf = (/** @type {Trail} */ trail) => `#${encodeURIComponent(trail[trail.length - 1].target).replaceAll("%2F", "/")}`;
  const trailInEntry = () => /** @type {Trail | undefined} */ (history.state?.trail);

  /** The trail of the entry that the browser is at. */
  let here = trailInEntry() ?? [{ target: targetInAddress() }];
  /** @type {Trail | undefined} The trail that the player has asked for, until the game takes it. */
  let asked = here[here.length - 1].target === targetInAddress() ? here : undefined;
  /** @type {Trail | undefined} The trail that the game last gave. It gives none unless it is running. */
  let shown;
  /** @type {number | undefined} This is set while we ourselves are going back. */
  let goingBack;
  let isHeld = false;

  /** Returns how many screens two trails have in common, from the menu up. */
  const countShared = (/** @type {Trail} */ one, /** @type {Trail} */ other) => {
    let count = 0;
    while (count < one.length && JSON.stringify(one[count]) === JSON.stringify(other[count])) count += 1;
    return count;
  };

  /** Gives the present entry, or a new one, a trail. Some browsers refuse if that is done too often. */
  const write = (/** @type {"replaceState" | "pushState"} */ how, /** @type {Trail} */ trail) => {
    try {
      history[how]({ trail }, "", addressOf(trail));
      here = trail;
    } catch {
      // The next change of screen tries again.
    }
  };

  /** Rewrites the present entry as the screen at `depth`, and adds one for each screen over that. */
  const writeFrom = (/** @type {number} */ depth, /** @type {Trail} */ trail) => {
    write("replaceState", trail.slice(0, depth));
    for (let end = depth + 1; end <= trail.length; end++) write("pushState", trail.slice(0, end));
  };

  /** Makes the history match the game's trail. Going back takes a while, and then this runs again. */
  const catchUp = () => {
    const trail = shown;
    // A page that is hidden may be closing, and must not start to go anywhere else.
    if (!trail || asked || goingBack !== undefined || isHeld || document.hidden) return;
    if (isFramed) return write("replaceState", trail);

    const depth = Math.min(countShared(here, trail) + 1, here.length, trail.length);
    if (depth === here.length) return writeFrom(depth, trail);
    history.go(depth - here.length);
    goingBack = setTimeout(() => {
      goingBack = undefined;
      writeFrom(depth, shown ?? trail);
    }, PATIENCE);
  };

  addEventListener("popstate", () => {
    const entry = trailInEntry();
    const wasOurs = goingBack !== undefined && entry !== undefined;
    clearTimeout(goingBack);
    goingBack = undefined;
    if (wasOurs) {
      here = entry;
      return catchUp();
    }
    if (!shown) return location.reload();

    const target = targetInAddress();
    if (entry) {
      here = asked = entry;
    } else if (target === here[here.length - 1].target) {
      // Going to the present address makes no new entry, but empties this one.
      write("replaceState", here);
    } else {
      // An address that was typed has made a new entry, over the one that we were at.
      write("replaceState", [...here, { target }]);
      asked = [{ target }];
    }
  });
  document.addEventListener("visibilitychange", catchUp);

  return {
    targetInAddress,

    /** Takes the game's trail, as JSON. */
    show(/** @type {string} */ text) {
      shown = JSON.parse(text);
      catchUp();
    },

    /** Returns, once, the trail that the player has asked for, as JSON. */
    takeAsked() {
      const text = asked ? JSON.stringify(asked) : null;
      asked = undefined;
      return text;
    },

    /** Leaves the history alone while the page is closing, until it comes back, if it does. */
    hold(/** @type {boolean} */ held) {
      isHeld = held;
      catchUp();
    },

    /** Called when the game has stopped. From then on, any change of address loads the page afresh. */
    stop() {
      shown = undefined;
    },

    /** Loads the page afresh, at the menu. The entry keeps its trail, which tells how deep it lies. */
    restart() {
      history.replaceState(history.state, "", "#menu");
      location.reload();
    },
  };
})();
