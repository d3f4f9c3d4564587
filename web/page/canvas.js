// Tells the game what winit does not, and keeps winit from what would go wrong in some browsers.

import * as engine from "./engine.js";
import { canvas } from "./overlay.js";

export async function prepareCanvas() {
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
  // Safari zooms under two fingers whatever the style says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
  await distrustEmulatedPixels();
}

/** Only Chromium tells the keyboard's layout. Elsewhere the game learns each key as it is pressed. */
export async function labelKeys() {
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
  const isShortcut = event.metaKey || (event.ctrlKey && /^[rlij0+=-]$/i.test(event.key));
  if (isShortcut || ["F5", "F11", "F12"].includes(event.key)) event.stopPropagation();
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
