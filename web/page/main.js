// Loads the engine, the player's files and what the link names, and then starts the game.

import { labelKeys, prepareCanvas } from "./canvas.js";
import { download } from "./download.js";
import * as files from "./files.js";
import { followLink, isStudio } from "./link.js";
import { cannotStart, crashed, firstFrame } from "./outcomes.js";
import * as overlay from "./overlay.js";
import { keepSoundRunning } from "./sound.js";
import { fetchGame } from "./standalone.js";
import { waitForOtherStudios } from "./studio.js";
import { text } from "./text.js";
import { acceptFiles } from "./transfers.js";
import { useMemory } from "./wasi.js";

/** A module with one function type, which takes an exception. Lua's errors are such exceptions. */
const MODULE_WITH_EXCEPTIONS = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x69, 0);

/** `web/build` names these, and `src/render/fallback_fonts.rs` has their order. */
const FONTS = ["DejaVuSans-Bold.bin", "DejaVuSans.bin", "DejaVuSansMono.bin"];

/** The studio has an engine of its own, so that players need not download its panels. */
const ENGINE = isStudio ? "studio-engine" : "engine";

/** @type {typeof import("./engine.js")} */
let engine;

/**
 * The large files are shipped compressed, since a plain file host may not compress them.
 * @param {string} name
 * @param {(bytes: number) => void} onProgress
 */
async function unpacked(name, onProgress = () => {}) {
  const packed = await download(new URL(name, import.meta.url), onProgress);
  return packed.stream().pipeThrough(new DecompressionStream("gzip"));
}

async function loadFonts() {
  engine.supplyFonts(await Promise.all(FONTS.map(async (name) => new Response(await unpacked(name)).bytes())));
}

/** Fetches what the title can do without. */
async function loadTheRest() {
  await loadFonts().catch(console.warn);
  // A page that is not secure has no service worker, and then needs the network.
  await navigator.serviceWorker?.register("./service-worker.js");
  // Some browsers ask the player about this, so it waits until they have installed the game.
  if (matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches) await navigator.storage.persist();
}

async function loadEngine() {
  const headers = { "Content-Type": "application/wasm" };
  const [module, bytes] = await Promise.all([
    import(`./${ENGINE}.js`),
    unpacked(`${ENGINE}.bin`, overlay.showProgress),
  ]);
  engine = module;
  const instance = await engine.default({ module_or_path: new Response(bytes, { headers }) });
  useMemory(instance.memory);
  // This starts the C library that Lua uses.
  instance.__wasm_call_ctors();
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

async function main() {
  if (!globalThis.WebAssembly?.validate(MODULE_WITH_EXCEPTIONS)) {
    overlay.fail({ heading: text.oldBrowser, message: text.oldBrowserHelp, buttons: [] });
    return;
  }
  if (isStudio) overlay.expectStudio();
  const loadingEngine = Promise.all([loadEngine(), fetchGame()]);
  loadingEngine.catch((error) => {
    overlay.fail({ heading: text.notLoaded, message: text.notLoadedHelp, detail: messageOf(error) });
  });
  if (isStudio) {
    // The Back button can bring a page back as it was left, and it would then store its old work over the new.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    await waitForOtherStudios();
  }
  const following = followLink();
  following.catch((error) => cannotStart(messageOf(error)));
  const loadingFiles = files.load((failure) => firstFrame.then(() => engine.warn(failure, "")));
  const [link] = await Promise.all([following, loadingEngine, loadingFiles]);

  // An error that leaves the engine's own code has left it in no state to go on.
  addEventListener("error", ({ error, message }) => {
    if (/\.wasm|wasm:|wasm-function/.test(error?.stack)) crashed(message);
  });
  if (link.verify) {
    overlay.show({ heading: text.verifying });
    // Verifying blocks the page, so the heading is given time to be drawn.
    await new Promise((resolve) => setTimeout(resolve, 50));
    engine.verify(JSON.stringify(link));
    return;
  }
  await prepareCanvas(engine);
  keepSoundRunning();
  engine.start(overlay.canvas, JSON.stringify(link), navigator.language, matchMedia("(pointer: coarse)").matches);
  acceptFiles(engine);
  await firstFrame;
  labelKeys(engine).catch(console.warn);
  loadTheRest().catch(console.warn);
}

main().catch((error) => crashed(messageOf(error)));
