// A game that the desktop recorded must give the same line in the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openBrowser, play, visit } from "./support/browser.js";
import { ROOT, rebote, scratch, zipOf } from "./support/desktop.js";
import { serve } from "./support/server.js";

const pack = (folder, mode) => ["--pack", join(ROOT, folder), "--mode", mode];
const GAMES = {
  campaign: ["--ticks", "20000"],
  boss: ["--level", "40", "--ticks", "6000"],
  gauntlet: ["--mode", "base:gauntlet", "--ticks", "12000"],
  duel: ["--mode", "base:duel", "--seats", "4", "--ticks", "6000"],
  storm: ["--mode", "base:storm", "--ticks", "3000"],
  pegs: [...pack("examples/packs/pegs", "pegs:pegs"), "--ticks", "6000"],
  volley: [...pack("examples/packs/volley", "volley:volley"), "--ticks", "6000"],
  swarm: [...pack("examples/packs/swarm", "swarm:invasion"), "--ticks", "6000"],
  "runaway-work": [...pack("web/tests/packs/runaway", "runaway:work"), "--ticks", "200"],
  "runaway-depth": [...pack("web/tests/packs/runaway", "runaway:depth"), "--ticks", "200"],
};

test("the desktop's replays verify", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t);
  const verify = async (name, line) => {
    const tab = await visit(context, `${host.url}?replay=${name}&verify`);
    assert.equal((await tab.said(/^seed .*/))[0], line);
    await tab.shows("The replay is verified");
    await tab.page.close();
    return tab.lines;
  };

  for (const [name, options] of Object.entries(GAMES)) {
    await t.test(name, async () => {
      const file = `${name}.replay`;
      const line = rebote("sim", ...options, "--seed", "7", "--record", file);
      assert.match(line, name.startsWith("runaway") ? /errors 5$/ : /errors 0/);
      host.extra[file] = readFileSync(join(scratch, file));
      const json = (await verify(file, line)).find((line) => line.startsWith("{"));
      assert.equal(json, rebote("replay", file, "--json"));
    });
  }
  await t.test("release 1's", async () => {
    const file = join(ROOT, "tests/fixtures/format-1.replay");
    host.extra["old.replay"] = readFileSync(file);
    await verify("old.replay", rebote("replay", file, "--verify"));
  });
});

test("a script that only the clock can stop is stopped, and the game goes on", async (t) => {
  const host = await serve(t, { "runaway.zip": zipOf("web/tests/packs/runaway") });
  const tab = await play(await openBrowser(t), `${host.url}?pack=runaway.zip&mode=runaway:time&play`);
  await tab.said(/over budget.*runaway:comparing/);
  await tab.press("Escape");
  await tab.hasStored(/\.save$/);
  await tab.picture("runaway");
});
