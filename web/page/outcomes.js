// What the page does when the game has started, or cannot go on. `src/app/platform/web/page.rs` calls these.

import { dropLink, isStudio } from "./link.js";
import * as overlay from "./overlay.js";
import { waysOutOfStoredWork } from "./studio.js";
import { text } from "./text.js";

/** @type {() => void} */
let resolveFirstFrame;
/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => {
  resolveFirstFrame = resolve;
});

export function started() {
  overlay.hide();
  resolveFirstFrame();
}

/** @param {string} detail */
export function cannotDraw(detail) {
  overlay.fail({ heading: text.noGraphics, message: text.noGraphicsHelp, detail });
}

/** @param {string} detail */
export function cannotStart(detail) {
  if (isStudio) {
    /** @type {[string, () => void][]} */
    const withoutLink = location.search === "?studio" ? [] : [[text.studioWithout, dropLink]];
    overlay.fail({ heading: text.noStudio, detail, buttons: [...withoutLink, ...waysOutOfStoredWork()] });
  } else if (location.search) overlay.fail({ heading: text.badLink, detail, buttons: [[text.playWithout, dropLink]] });
  else overlay.fail({ heading: text.notStarted, detail });
}

/** @param {string} detail */
export function crashed(detail) {
  // The stored work may be the cause, and would then crash the studio on every visit.
  /** @type {[string, () => void][]} */
  const buttons = [[text.tryAgain, () => location.reload()], ...(isStudio ? waysOutOfStoredWork() : [])];
  overlay.fail({ heading: text.crashed, message: text.crashedHelp, detail, buttons });
}

/**
 * @param {boolean} isVerified
 * @param {string} detail
 */
export function checkedReplay(isVerified, detail) {
  const watch = () => {
    const query = new URLSearchParams(location.search);
    query.delete("verify");
    location.search = query.toString();
  };
  overlay.show({ heading: isVerified ? text.verified : text.notVerified, detail, buttons: [[text.watch, watch]] });
}
