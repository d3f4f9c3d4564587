// What covers the game: the loading bar, a question, or why the game cannot run.

import { language, text } from "./text.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
let hasFailed = false;

document.documentElement.lang = language;
element("no-script").remove();
element("licences").textContent = text.licences;

/**
 * @typedef {object} Content
 * @property {string} heading
 * @property {string} [message]
 * @property {string} [detail] Text from outside, such as an address or an error.
 * @property {[label: string, action: () => void][]} [buttons] With none, the loading bar shows.
 */

/** @param {Content} content */
export function show({ heading, message = "", detail = "", buttons }) {
  if (hasFailed) return;
  element("heading").textContent = heading;
  element("message").textContent = message;
  element("detail").textContent = detail;
  progress.hidden = buttons !== undefined;
  const button = (/** @type {[string, () => void]} */ [textContent, onclick]) =>
    Object.assign(document.createElement("button"), { textContent, onclick });
  element("buttons").replaceChildren(...(buttons ?? []).map(button));
  element("overlay").hidden = false;
  canvas.inert = true;
}

/**
 * Shows why the game cannot go on. The first failure stays, since any others follow from it.
 * @param {Content} content
 */
export function fail(content) {
  if (!hasFailed) console.error([content.heading, content.detail].join("\n"));
  show({ buttons: [[text.tryAgain, () => location.reload()]], ...content });
  hasFailed = true;
  document.exitPointerLock?.();
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function expectStudio() {
  progress.max = Number(progress.dataset.studioBytes);
}

/** @param {number} bytes How much of the engine has arrived. */
export function showProgress(bytes) {
  progress.value = bytes;
}

export function hide() {
  if (hasFailed) return;
  element("overlay").hidden = true;
  canvas.inert = false;
  canvas.focus();
}
