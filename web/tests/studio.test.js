// The studio, for someone who has installed nothing.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { strFromU8, unzipSync } from "fflate";

import { openBrowser, play, visit } from "./support/browser.js";
import { PROBE, ROOT, rebote, scratch } from "./support/desktop.js";
import { serve } from "./support/server.js";

const WINDOW = { width: 1000, height: 560 };
const DESK = { viewport: WINDOW, permissions: ["clipboard-read", "clipboard-write"] };
const LASER = "scripts/powerups/laser.lua";

/** How many pixels round the paddle match. The Script tab takes the right of the window. */
function countNearPaddle(picture, matches) {
  let count = 0;
  for (let y = 0.5 * WINDOW.height; y < 0.8 * WINDOW.height; y++) {
    for (let x = 0.1 * WINDOW.width; x < 0.4 * WINDOW.width; x++) count += matches(...picture.at(x, y)) ? 1 : 0;
  }
  return count;
}

const isPink = (red, green, blue) => red > 200 && red > green + 40 && blue > green + 20;
const isGreen = (red, green, blue) => green > 200 && green > red + 60 && green > blue + 60;

/** Replaces all the text of the open script, by way of the browser's clipboard. */
async function replaceScript(tab, text) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.press("Control+a", "Control+v");
  await tab.hasStored(/studio\/unsaved\//);
}

/** Presses the first button of the bar, and returns the zip that it gives. */
async function download(tab) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.click(40, WINDOW.height - 13)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const textIn = (zip, path) => strFromU8(unzipSync(zip.bytes)[path]);

test("a visitor changes the laser, sees it at once, keeps it through a reload and downloads a pack", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t, "webgl", DESK);
  const tab = await play(context, `${host.url}?studio=laser&seed=1`);
  assert.ok(host.requests.some((path) => path.endsWith("/studio-engine.bin")));

  // The game is paused, so that the laser does not run out.
  for (const key of ["F2", "p", "F5"]) {
    await tab.press(key);
    await tab.frames();
  }
  await tab.page.keyboard.type('ctx:grant("laser")');
  await tab.press("Enter");
  await tab.frames();
  await tab.press("F9");
  const before = await tab.picture("studio-pink-laser", (it) => countNearPaddle(it, isPink) > 5);
  assert.equal(countNearPaddle(before, isGreen), 0);

  const changed = readFileSync(join(ROOT, LASER), "utf8").replace("#ff7ad9", "#20ff20");
  await replaceScript(tab, `print("a green laser")\n${changed}`);
  await tab.press("Control+s");
  await tab.said(/^a green laser/);
  await tab.picture("studio-green-laser", (it) => countNearPaddle(it, isGreen) > 5 && !countNearPaddle(it, isPink));

  // The page is reloaded before the delay after typing is over.
  await tab.page.keyboard.type("-- unsaved");
  await tab.frames();
  await tab.reload();
  await tab.said(/^a green laser/);
  const zip = await download(tab);
  assert.match(zip.name, /^base-.*\.zip$/);
  assert.equal(textIn(zip, LASER), `print("a green laser")\n${changed}-- unsaved`);

  writeFileSync(join(scratch, zip.name), zip.bytes);
  assert.equal(JSON.parse(rebote("sim", "--pack", zip.name, "--ticks", "120", "--json")).errors.length, 0);
  await tab.page.goto(host.url);
  await tab.started();
  tab.lines.length = 0;
  await tab.drop(zip.name, zip.bytes);
  await tab.said(/^a green laser/);
  await tab.said(/a changed copy of Rebote/);
});

test("a link's pack can be edited, a script that does not load survives, and a second tab waits", async (t) => {
  const host = await serve(t, PROBE);
  const context = await openBrowser(t, "webgpu", DESK);
  const link = `${host.url}?studio=probe:scripts/init.lua&pack=probe.zip`;
  const first = await play(context, link);
  await first.picture("studio-probe", (it) => it.paddle.count > 50 && it.bricks.count > 500);
  await replaceScript(first, "this is not Lua");
  await first.press("Control+s");
  await first.hasStored(/studio\/refused\/probe\/scripts\/init\.lua$/);

  const second = await visit(context, link);
  await second.shows("The studio is open in another tab");
  await first.page.close();
  await second.started();
  await second.said(/^error: .*probe\/scripts\/init\.lua:1/s);
  await second.picture("studio-refused", (it) => it.bricks.count > 500);
  assert.equal(textIn(await download(second), "scripts/init.lua"), "this is not Lua");
});

test("a new pack's unsaved level outlasts a reload, and the work can be discarded", async (t) => {
  const host = await serve(t);
  const tab = await play(await openBrowser(t, "webgl", DESK), `${host.url}?studio`);
  const restartBy = async (action) => {
    await Promise.all([tab.page.waitForEvent("load"), action()]);
    await tab.started();
  };
  await tab.click(WINDOW.width - 256, WINDOW.height - 13);
  await tab.frames();
  await tab.page.keyboard.type("mine");
  await restartBy(() => tab.press("Enter"));
  assert.match(tab.page.url(), /mode=mine/);

  await tab.press("F6");
  await tab.frames();
  await tab.click(300, 300);
  await tab.hasStored(/studio\/unsaved\/mine\/levels\/first\.toml$/);
  const painted = textIn(await download(tab), "levels/first.toml");
  assert.notEqual(painted, readFileSync(join(ROOT, "template/levels/first.toml"), "utf8"));
  await tab.reload();
  assert.equal(textIn(await download(tab), "levels/first.toml"), painted);

  await tab.click(147, WINDOW.height - 13);
  await tab.frames();
  await restartBy(() => tab.click(WINDOW.width / 2 + 26, WINDOW.height / 2 + 24));
  assert.deepEqual(
    (await tab.stored()).filter(([path]) => path.includes("mine")),
    [],
  );
});
