// Fetches the description and the packs of a game that `rebote export` has made, if this site is one.

import { download } from "./download.js";
import * as files from "./files.js";

/** The site's folder that has them. It is empty on Rebote's own site. */
const FOLDER = document.querySelector('meta[name="standalone-game"]')?.getAttribute("content") ?? "";
/** `src/pack/standalone.rs` reads this file, and checks it. */
const DESCRIPTION = "rebote-game.json";

export const isStandalone = FOLDER !== "";

/** Puts them in the folder where `src/app/platform/web/exports.rs` looks. */
export async function fetchGame() {
  if (!isStandalone) return;
  const description = await fetchFile(DESCRIPTION);
  await Promise.all(packsIn(description).map((id) => fetchFile(`packs/${id}.zip`)));
}

/** @param {string} path */
async function fetchFile(path) {
  const refuseTooMuch = (/** @type {number} */ bytes) => {
    if (bytes > files.MAX_INCOMING_BYTES) throw new Error(`it is over ${files.MAX_INCOMING_BYTES >> 20} MB`);
  };
  try {
    const blob = await download(new URL(`${FOLDER}/${path}`, location.href), refuseTooMuch);
    const bytes = await blob.bytes();
    files.write(`game/${path}`, bytes);
    return bytes;
  } catch (error) {
    throw new Error(`${FOLDER}/${path}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}

/**
 * A damaged description names no packs here, and the engine then says what is wrong with it.
 * @param {Uint8Array} description
 * @returns {string[]}
 */
function packsIn(description) {
  try {
    return JSON.parse(new TextDecoder().decode(description)).packs.filter((/** @type {string} */ id) =>
      /^[a-z0-9][\w-]*$/.test(id),
    );
  } catch {
    return [];
  }
}
