// Racing the ghost of a replay that the page's address names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openBrowser, play, visit } from "./support/browser.js";
import { ROOT, rebote, scratch } from "./support/desktop.js";
import { serve } from "./support/server.js";

const GAME = ["--pack", join(ROOT, "web/tests/packs/probe"), "--mode", "probe:probe", "--level", "2", "--seed", "5"];

/**
 * Records a bot's game of the probe, whose pack the page does not have.
 * @param {string[]} options
 */
function replayOf(...options) {
  rebote("sim", ...GAME, ...options, "--record", "ghost.replay");
  return readFileSync(join(scratch, "ghost.replay"));
}

/**
 * Whether the ghost's pale outline is just above the middle of the player's paddle, as it is where both start.
 * @param {import("./support/pixels.js").Picture} picture
 * @param {{ x: number, top: number }} start
 */
function hasGhostAt(picture, { x, top }) {
  const column = Array.from({ length: 7 }, (_, above) => picture.at(x, top - above));
  return column.some((channels) => Math.min(...channels) > 110);
}

test("a link starts a race, in which the player steers and the ghost stays where it was recorded", async (t) => {
  const host = await serve(t, { "ana.replay": replayOf("--bot", "idle", "--ticks", "36000") });
  const tab = await play(await openBrowser(t), `${host.url}?ghost=ana.replay`);
  await tab.said(/^level 2 draws/);
  const { paddle } = await tab.probe("the race");
  const start = (await tab.picture("ghost-start", (it) => it.paddle.count > 100)).paddle;

  await tab.page.keyboard.down("ArrowLeft");
  await tab.probe("the paddle to move", (it) => it.paddle < paddle - 200);
  await tab.page.keyboard.up("ArrowLeft");
  await tab.picture("ghost", (it) => it.paddle.right < start.left && hasGhostAt(it, start));
  assert.equal(tab.lines.filter((line) => line.startsWith("level 2 draws")).length, 1, "the ghost prints nothing");

  // A reload offers the saved race, and does not start another.
  await tab.press("p");
  await tab.hasStored(/\.save$/);
  await tab.reload();
  assert.ok(!tab.lines.some((line) => line.startsWith("level 2 draws")));
});

test("a link to a replay leads to a race", async (t) => {
  const host = await serve(t, { "ana.replay": replayOf("--bot", "idle", "--ticks", "36000") });
  const tab = await play(await openBrowser(t), `${host.url}?replay=ana.replay`);
  const { paddle } = await tab.probe("the replay");
  await tab.press("r");
  await tab.hasStored(/\.save$/);
  await tab.page.keyboard.down("ArrowRight");
  await tab.probe("the player to steer", (it) => it.paddle > paddle + 100);
});

test("a ghost that cannot be raced is explained", async (t) => {
  const host = await serve(t, {
    "text.replay": Buffer.from("hello"),
    "two.replay": replayOf("--seats", "2", "--ticks", "9"),
  });
  const context = await openBrowser(t);
  for (const [name, cause] of [
    ["text.replay", /this is not a replay/],
    ["two.replay", /This replay cannot be raced/],
  ]) {
    const tab = await visit(context, `${host.url}?ghost=${name}`);
    assert.match(await tab.shows("This link cannot be played"), cause);
    await tab.page.close();
  }
});
