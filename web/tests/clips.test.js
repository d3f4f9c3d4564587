// Saving a clip of the game, which a page draws in a slice of each frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openBrowser, play } from "./support/browser.js";
import { PROBE, PROBE_GAME } from "./support/desktop.js";
import { serve } from "./support/server.js";

/**
 * Decodes a GIF with the browser's own decoder. It runs in the page.
 * @param {string} base64
 * @returns {Promise<{ loops: boolean, seconds: number, bricks: number }>} `bricks` counts the last frame's orange pixels.
 */
async function inspect(base64) {
  const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const context = new OffscreenCanvas(640, 480).getContext("2d");
  let seconds = 0;
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    seconds += image.duration / 1e6;
    context.drawImage(image, 0, 0);
    image.close();
  }
  const { data: pixels } = context.getImageData(0, 0, 640, 480);
  const isOrange = (red, at) => at % 4 === 0 && red > 150 && pixels[at + 1] < 140 && pixels[at + 2] < 70;
  return { loops: repetitionCount === Infinity, seconds, bricks: pixels.filter(isOrange).length };
}

/** Whether the page would ask before it closes. It runs in the page. */
const asksBeforeClosing = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));

for (const graphics of ["webgl", "webgpu"]) {
  test(`${graphics}: the key downloads a clip, and the game goes on meanwhile`, async (t) => {
    const host = await serve(t, PROBE);
    const tab = await play(await openBrowser(t, graphics), host.url + PROBE_GAME);
    await tab.press("Space");
    const before = await tab.probe("a second of play", ({ tick }) => tick >= 120);
    const downloading = tab.page.waitForEvent("download");
    await tab.press("g");
    await tab.until("the page to guard the clip", () => tab.page.evaluate(asksBeforeClosing));
    const pressed = await tab.probe("a report");
    const download = await downloading;
    await tab.probe("more play", ({ tick }) => tick > pressed.tick);
    await tab.until("the page to stop guarding it", async () => !(await tab.page.evaluate(asksBeforeClosing)));

    assert.match(download.suggestedFilename(), /^rebote-clip-[\d-]+\.gif$/);
    const { loops, seconds, bricks } = await tab.page.evaluate(inspect, readFileSync(await download.path(), "base64"));
    assert.ok(loops && bricks > 500, `${bricks} pixels of bricks`);
    assert.ok(seconds > before.tick / 120 - 0.05 && seconds < pressed.tick / 120 + 0.5, `${seconds} s`);
    assert.equal(tab.lines.filter((line) => line === "launched").length, 1, "the clip's game prints nothing");
  });
}
