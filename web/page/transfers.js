// Files that the player drops or picks, text that they paste, and files and text that they are handed.

import * as files from "./files.js";
import { text as words } from "./text.js";

/** A pack can have this many. */
const MAX_FILES = 10_000;

/**
 * @typedef {object} Receiver
 * @property {(path: string) => void} openFile Takes one of the game's files or folders, and then removes it.
 * @property {(key: string, value: string) => void} warn
 * @property {(isCopied: boolean) => void} copied
 * @property {(text?: string) => void} paste With no text, the clipboard could not be read.
 */

/** @type {Receiver | undefined} */
let receiver;

const dialog = Object.assign(document.createElement("input"), { type: "file", multiple: true });

/** @param {Receiver} game */
export function acceptFiles(game) {
  receiver = game;
  dialog.onchange = async () => {
    const picked = [...(dialog.files ?? [])];
    dialog.value = "";
    for (const file of picked) await receive(game, file.name, [[file.name, file]]);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    // The items can be read only during the event.
    const items = [...(event.dataTransfer?.items ?? [])].map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    for (const { entry, file } of items) {
      if (entry?.isDirectory) await receive(game, entry.name, filesIn(entry));
      else if (file) await receive(game, file.name, [[file.name, file]]);
    }
  });
}

/** The game calls this when it has taken a file. */
export { remove as discard } from "./files.js";

/** The page's own address, with nothing asked of it. */
export function pageAddress() {
  return location.origin + location.pathname;
}

export function pickFiles() {
  dialog.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function offerDownload(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read it only once the player has said where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/**
 * A clip would be lost with the page, so the browser asks the player before it closes.
 * @param {boolean} isSaving
 */
export function setSavingClip(isSaving) {
  if (isSaving) addEventListener("beforeunload", askBeforeClosing);
  else removeEventListener("beforeunload", askBeforeClosing);
}

/** @param {Event} event */
function askBeforeClosing(event) {
  event.preventDefault();
}

/**
 * A browser refuses on a page that is not secure, and may refuse a press on a gamepad.
 * @param {string} text
 */
export async function copyText(text) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    console.warn(error);
    isCopied = false;
  }
  receiver?.copied(isCopied);
}

/** Where a browser will not let the page read the clipboard, the player can still paste into a dialog. */
export async function pasteText() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch (error) {
    console.warn(error);
    text = prompt(words.pasteHere) ?? undefined;
  }
  receiver?.paste(text);
}

/** @param {string} text */
export function writeClipboard(text) {
  navigator.clipboard?.writeText(text).catch(console.warn);
}

/**
 * @param {Receiver} game
 * @param {string} name The file's or the folder's.
 * @param {Iterable<[string, File]> | AsyncIterable<[string, File]>} contents Each file, with its path.
 */
async function receive(game, name, contents) {
  let bytes = 0;
  let count = 0;
  try {
    for await (const [path, file] of contents) {
      bytes += file.size;
      count += 1;
      if (bytes > files.MAX_INCOMING_BYTES || count > MAX_FILES) {
        files.remove(name);
        game.warn("file-too-large", name);
        return;
      }
      files.write(path, await file.bytes());
    }
  } catch (error) {
    console.warn(error);
    files.remove(name);
    game.warn("file-not-read", name);
    return;
  }
  game.openFile(name);
}

/**
 * Leaves out what is hidden, such as `.git`.
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesIn(entry) {
  if (entry.isFile) {
    const file = new Promise((...callbacks) => /** @type {FileSystemFileEntry} */ (entry).file(...callbacks));
    yield [entry.fullPath.slice(1), await file];
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((...callbacks) => reader.readEntries(...callbacks));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const child of some.filter(({ name }) => !name.startsWith("."))) yield* filesIn(child);
  }
}
