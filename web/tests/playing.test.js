// Plays on both ways of drawing, and checks the pixels.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { GRAPHICS, openBrowser, PHONE, play } from "./support/browser.js";
import { PROBE, PROBE_GAME, SITE, VERSION } from "./support/desktop.js";
import { serve } from "./support/server.js";

const BACKEND = { webgl: /^Drawing with .* on gl$/, webgpu: /^Drawing with .* on webgpu$/ };
const LATE_FONTS = ["DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"];
const isBright = (red, green, blue) => red + green + blue > 600;

for (const graphics of Object.keys(GRAPHICS)) {
  test(`${graphics}: the title shows within 6 MB from this host alone, and Enter starts the campaign`, async (t) => {
    // The fonts that can wait never come.
    const host = await serve(t, Object.fromEntries(LATE_FONTS.map((name) => [`${VERSION}/${name}.bin`, () => {}])));
    const context = await openBrowser(t, graphics, { serviceWorkers: "block" });
    const addresses = [];
    context.on("request", (request) => addresses.push(request.url()));
    const tab = await play(context, host.url);
    t.diagnostic(`${host.bytesSent} bytes before the title`);
    assert.ok(host.bytesSent < 6_000_000, `${host.bytesSent} bytes`);
    await tab.said(BACKEND[graphics]);
    const isColourful = (red, green, blue) => Math.max(red, green, blue) - Math.min(red, green, blue) > 70;
    await tab.picture(`${graphics}-title`, (it) => it.find(isBright).count > 300 && it.find(isColourful).count > 2000);

    await tab.press("Enter");
    await tab.frames();
    await tab.press("Escape");
    await tab.hasStored(/\.save$/);
    assert.deepEqual(
      addresses.filter((address) => !address.startsWith(host.url)),
      [],
    );
  });

  test(`${graphics}: the mouse and the keys play, and a reload continues`, async (t) => {
    const host = await serve(t, PROBE);
    const tab = await play(await openBrowser(t, graphics), host.url + PROBE_GAME);
    const start = await tab.picture(`${graphics}-start`, (it) => it.paddle.count > 50 && it.bricks.count > 500);
    const middle = (await tab.probe("the game")).paddle;

    await tab.page.mouse.move(320, 300);
    await tab.page.mouse.down();
    await tab.page.mouse.up();
    await tab.said(/^launched$/);
    await tab.page.mouse.move(220, 300, { steps: 5 });
    await tab.probe("the mouse to steer", ({ paddle }) => paddle < middle - 100);
    await tab.picture(`${graphics}-mouse`, (it) => it.paddle.count > 50 && it.paddle.x < start.paddle.x - 50);

    await tab.page.keyboard.down("ArrowRight");
    await tab.picture(`${graphics}-keys`, (it) => it.paddle.x > start.paddle.x + 170);
    await tab.page.keyboard.up("ArrowRight");
    const before = await tab.probe("the keys to steer", ({ paddle }) => paddle > middle + 200);

    // Nothing pauses the game first, so it is the page's closing that saves it.
    await tab.reload();
    await tab.press("Enter");
    // The game is paused, and so is dimmed.
    const isDimPaddle = (red, green, blue) => red > 120 && red < 200 && Math.abs(red - blue) < 20 && green < 30;
    await tab.picture(`${graphics}-continued`, (it) => it.find(isDimPaddle).x > start.paddle.x + 150);
    tab.lines = [];
    await tab.press("Enter");
    const [, tick] = await tab.said(/^tick (\d+)/);
    assert.ok(Number(tick) > before.tick, "it goes on from where it was left");
    await tab.picture(`${graphics}-resumed`, (it) => it.paddle.count > 50 && it.paddle.x > start.paddle.x + 50);
  });

  test(`${graphics}: a thumb plays on an upright phone, and the page stays still`, async (t) => {
    const host = await serve(t, PROBE);
    const tab = await play(await openBrowser(t, graphics, PHONE), host.url + PROBE_GAME);
    const fillsTheWidth = ({ bricks }) => bricks.right - bricks.left > 0.9 * 390;
    const start = await tab.picture(`${graphics}-phone`, (it) => it.paddle.count > 50 && fillsTheWidth(it));
    assert.ok(start.paddle.bottom < 844 - 150, "there is room for a thumb under the field");

    await tab.drag([250, 720], [220, 700], [180, 680], [130, 640]);
    await tab.picture(`${graphics}-thumb`, (it) => it.paddle.count > 50 && it.paddle.x < start.paddle.x - 60);
    await tab.page.touchscreen.tap(195, 700);
    await tab.said(/^launched$/);
    assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

    await tab.page.setViewportSize({ width: 844, height: 390 });
    await tab.picture(`${graphics}-sideways`, (it) => it.paddle.y > 320 && Math.abs(it.bricks.x - 422) < 10);
  });
}

test("both ways of drawing give the same colours", async (t) => {
  const host = await serve(t, PROBE);
  const pictures = [];
  for (const graphics of Object.keys(GRAPHICS)) {
    const context = await openBrowser(t, graphics);
    const tab = await play(context, host.url + PROBE_GAME);
    await tab.probe("the bricks to have grown into place", ({ tick }) => tick > 240);
    pictures.push(await tab.picture(`${graphics}-colours`, (it) => it.bricks.count > 500));
    await context.close();
  }
  const [webgl, webgpu] = pictures;
  const { x, y } = { x: webgl.bricks.left + 10, y: webgl.bricks.y };
  webgl.at(x, y).forEach((channel, index) => {
    assert.ok(Math.abs(channel - webgpu.at(x, y)[index]) <= 2, `${webgl.at(x, y)} and ${webgpu.at(x, y)}`);
  });
  t.diagnostic(`the pictures differ by ${webgl.differenceFrom(webgpu).toFixed(2)} in 255`);
  assert.ok(webgl.differenceFrom(webgpu) < 2);
});

test("symbols are drawn again when their fonts come", async (t) => {
  const path = `${VERSION}/DejaVuSans.bin`;
  let waiting;
  const host = await serve(t, {
    ...PROBE,
    [path]: (response) => {
      waiting = response;
    },
  });
  const tab = await play(await openBrowser(t), host.url + PROBE_GAME);
  const inkOf = (picture) => picture.find((red, green, blue) => green > 200 && red < 80 && blue < 80).count;
  await tab.probe("the game");
  const before = inkOf(await tab.picture("fonts-missing"));
  await tab.until("the font to be asked for", () => waiting);
  waiting.end(readFileSync(join(SITE, path)));
  await tab.picture("fonts-supplied", (it) => inkOf(it) > before + 500);
});

test("the game keeps inside the safe area", async (t) => {
  const host = await serve(t);
  const tab = await play(await openBrowser(t, "webgl", PHONE), host.url);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  const isInside = () =>
    tab.page.locator("canvas").evaluate((canvas) => {
      const top = canvas.getBoundingClientRect().top + canvas.clientTop;
      return top === 47 && canvas.clientHeight === innerHeight - 47 - 34;
    });
  await tab.until("the canvas to shrink", isInside);
  await tab.picture("phone-title");
  await tab.press("f");
  await tab.until("full screen", () => tab.page.evaluate(() => document.fullscreenElement !== null));
  await tab.until("the canvas to keep inside", isInside);
});

test("sound starts with the first key, and again after an interruption", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t);
  await context.addInitScript(() => {
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sound = this.context;
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      return start.apply(this, args);
    };
  });
  const tab = await play(context, host.url);
  assert.equal(await tab.page.evaluate(() => window.loudest), 0);
  await tab.press("ArrowDown");
  await tab.until("the music", () => tab.page.evaluate(() => window.loudest > 0.02));
  await tab.page.evaluate(() => window.sound.suspend());
  await tab.press("ArrowDown");
  await tab.until("the sound to go on", () => tab.page.evaluate(() => window.sound.state === "running"));
});

test("a gamepad plays", async (t) => {
  const host = await serve(t, PROBE);
  const context = await openBrowser(t);
  await context.addInitScript(() => {
    const button = () => Object.setPrototypeOf({ pressed: false, touched: false, value: 0 }, GamepadButton.prototype);
    const buttons = Array.from({ length: 17 }, button);
    const fields = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    window.pad = Object.setPrototypeOf(fields, Gamepad.prototype);
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await play(context, host.url + PROBE_GAME);
  const middle = (await tab.probe("the game")).paddle;
  await tab.page.evaluate(() => {
    window.pad.axes = [-1, 0, 0, 0];
    Object.assign(window.pad.buttons[0], { pressed: true, value: 1 });
  });
  await tab.said(/^launched$/);
  await tab.probe("the stick to steer", ({ paddle }) => paddle < middle - 100);
});

test("the game is drawn again after the browser has taken its graphics away", async (t) => {
  const host = await serve(t, PROBE);
  const tab = await play(await openBrowser(t), host.url + PROBE_GAME);
  await tab.probe("the game");
  // A frame can be drawn before the page is told.
  tab.faultPattern = /has crashed/;
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => extension.restoreContext(), 300));
    extension.loseContext();
  });
  await tab.until("a new device", () => tab.lines.filter((line) => line.startsWith("Drawing with")).length === 2);
  await tab.press("Enter");
  await tab.picture("restored", (it) => it.paddle.count > 50 && it.bricks.count > 500);
});
