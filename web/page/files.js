// The game's files, which `src/system/files/browser.rs` reads and writes. The game cannot wait for storage, so they
// are all in memory. Those in the player's folder are also stored, and sent to the game's other tabs.

import { Store } from "./store.js";

export const HOME = "/rebote/";
/** Each copy of the site on a host has files of its own. */
export const NAME = `rebote ${new URL(".", location.href).pathname}`;
/** The most that one file or folder from outside may hold. A pack can unpack to 96 MB. */
export const MAX_INCOMING_BYTES = 256 << 20;

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Store} */
let store;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @param {(failure: import("./store.js").Failure) => void} report */
export async function load(report) {
  store = new Store(NAME, report);
  const loading = store.load().then((stored) => {
    for (const [path, bytes] of stored) files.set(path, bytes);
  });
  try {
    otherTabs = new BroadcastChannel(NAME);
    otherTabs.onmessage = ({ data }) => loading.then(() => keepInMemory(data.path, data.bytes));
  } catch (error) {
    // Firefox refuses this where it blocks storage, and then the tabs have nothing to share.
    console.warn(error);
  }
  addEventListener("beforeunload", (event) => {
    if (store.isLosing) event.preventDefault();
  });
  await loading;
}

/** Resolves once every change so far has been stored, or has failed to be. */
export function stored() {
  return store.settled();
}

/** @param {string} path */
export function has(path) {
  return files.has(path);
}

/** @param {string} path */
export function read(path) {
  return files.get(path);
}

/** @param {string} prefix */
export function under(prefix) {
  return [...files.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

/**
 * @param {string} path
 * @param {Uint8Array} [bytes] With none, the file is removed.
 */
export function write(path, bytes) {
  keepInMemory(path, bytes);
  if (path.startsWith(HOME)) {
    store.set(path, bytes);
    otherTabs?.postMessage({ path, bytes });
  }
}

/**
 * Removes a file, or a folder with all that is in it.
 * @param {string} path
 */
export function remove(path) {
  for (const rest of under(`${path}/`)) write(`${path}/${rest}`);
  write(path);
}

/**
 * @param {string} path
 * @param {Uint8Array} [bytes]
 */
function keepInMemory(path, bytes) {
  if (bytes) files.set(path, bytes);
  else files.delete(path);
}
