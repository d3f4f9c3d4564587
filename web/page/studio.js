// What the page does for the studio while that is not running.

import * as files from "./files.js";
import * as overlay from "./overlay.js";
import { text } from "./text.js";
import { offerDownload } from "./transfers.js";

/** `src/app/content/workspace/store.rs` writes the files in this folder. */
const WORK = `${files.HOME}studio`;
/** When a page is reloaded, the old one can hold its lock for a moment. */
const PATIENCE_MS = 1000;

/** Resolves when no other tab has the studio open. A page that is not secure has no locks, and does not wait. */
export async function waitForOtherStudios() {
  if (!navigator.locks) return;
  const explain = () => overlay.show({ heading: text.otherStudio, message: text.otherStudioHelp, buttons: [] });
  const explaining = setTimeout(explain, PATIENCE_MS);
  await new Promise((resolve) => {
    // The lock is held until the page is closed. A browser that blocks storage refuses it, and stores no work.
    navigator.locks.request(`${files.NAME} studio`, () => new Promise(() => resolve(undefined))).catch(resolve);
  });
  clearTimeout(explaining);
  overlay.show({ heading: "Rebote" });
}

/**
 * The buttons for stored work that the studio cannot start on.
 * @returns {[string, () => void][]}
 */
export function waysOutOfStoredWork() {
  const names = files.under(`${WORK}/`);
  const download = () => {
    for (const name of names)
      offerDownload(name.replaceAll("/", "-"), Uint8Array.from(files.read(`${WORK}/${name}`) ?? []));
  };
  const discard = async () => {
    if (!confirm(text.discardWorkSurely)) return;
    files.remove(WORK);
    await files.stored();
    location.reload();
  };
  return names.length === 0
    ? []
    : [
        [text.downloadWork, download],
        [text.discardWork, discard],
      ];
}
