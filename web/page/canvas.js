// Tells the game what winit does not, and keeps winit from what would go wrong in some browsers.

import { isStudio } from "./link.js";
import { canvas } from "./overlay.js";

/** @typedef {typeof import("./engine.js")} Engine */

/** @param {Engine} engine */
export async function prepareCanvas(engine) {
  // An iPhone has none of these, and winit calls them without asking.
  const nothing = () => Promise.resolve();
  canvas.requestFullscreen ??= nothing;
  document.exitFullscreen ??= nothing;
  document.exitPointerLock ??= nothing;
  // A refusal is ordinary, as just after Esc, and winit would leave it unhandled.
  const lockPointer = canvas.requestPointerLock?.bind(canvas) ?? nothing;
  canvas.requestPointerLock = () => Promise.resolve(lockPointer()).catch(nothing);

  document.addEventListener("pointerlockchange", () => engine.pointerLockChanged(document.pointerLockElement !== null));
  // Esc leaves full screen, and never reaches the game.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) engine.pause();
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks the browser to restore it.
    event.preventDefault();
    engine.graphicsLost();
  });
  canvas.addEventListener("webglcontextrestored", () => engine.graphicsRestored());
  addEventListener("keydown", leaveShortcutsToBrowser, { capture: true });
  addEventListener("paste", (event) => engine.paste(event.clipboardData?.getData("text/plain") ?? ""));
  // Safari zooms under two fingers whatever the style says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  await distrustEmulatedPixels();
}

/**
 * Only Chromium tells the keyboard's layout. Elsewhere the game learns each key as it is pressed.
 * @param {Engine} engine
 */
export async function labelKeys(engine) {
  const layout = await Reflect.get(navigator, "keyboard")?.getLayoutMap();
  for (const [code, printed] of layout ?? []) {
    if (printed.length === 1) engine.labelKey(code, printed);
  }
}

/**
 * winit cancels every key that reaches the canvas. Control can be a player's key, so only a few of its shortcuts pass.
 * @param {KeyboardEvent} event
 */
function leaveShortcutsToBrowser(event) {
  if (isPaste(event) || (isStudio ? isBrowsersInStudio(event) : isBrowsersInGame(event))) event.stopPropagation();
}

/**
 * Pasting is the browser's, since only its event may read the clipboard without asking.
 * @param {KeyboardEvent} event
 */
function isPaste({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // A layout with no Latin letters has its shortcuts where an American one does.
  const isV = /^[ -~]$/.test(key) ? key.toLowerCase() === "v" : code === "KeyV";
  return (isV && (ctrlKey || metaKey) && !altKey) || (key === "Insert" && shiftKey);
}

/** @param {KeyboardEvent} event */
function isBrowsersInGame({ key, ctrlKey, metaKey }) {
  return metaKey || (ctrlKey && /^[rlij0+=-]$/i.test(key)) || ["F5", "F11", "F12"].includes(key);
}

/**
 * The studio has shortcuts of its own.
 * @param {KeyboardEvent} event
 */
function isBrowsersInStudio({ key, ctrlKey, metaKey }) {
  return ((ctrlKey || metaKey) && /^[rlij0+=-]$/i.test(key)) || ["F11", "F12"].includes(key);
}

/**
 * Where Chromium emulates a phone, it gives the size in the real display's pixels, and touches in the phone's. Without
 * that size, winit works it out from the pixel ratio.
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry} */
  const { devicePixelContentBoxSize, contentRect } = await new Promise((resolve) => {
    const observer = new ResizeObserver(([entry]) => {
      observer.disconnect();
      resolve(entry);
    });
    observer.observe(canvas);
  });
  const width = devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(width - contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
