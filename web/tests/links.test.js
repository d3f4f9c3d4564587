// What the page's address can ask for, and what a player sees when the game cannot start.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openBrowser, play, visit } from "./support/browser.js";
import { PROBE, ROOT, rebote, scratch, VERSION } from "./support/desktop.js";
import { serve } from "./support/server.js";

const shared = (bytes) => (response) => response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(bytes);

test("a pack from another site is fetched only once the player agrees", async (t) => {
  const [host, other] = [await serve(t), await serve(t, { "probe.zip": shared(PROBE["probe.zip"]) })];
  const context = await openBrowser(t);
  const link = `${host.url}?play&pack=${encodeURIComponent(`${other.url}probe.zip`)}`;

  const refusing = await visit(context, link);
  assert.ok((await refusing.shows("Load this from another site?")).includes(`${other.url}probe.zip`));
  await refusing.picture("other-site");
  await refusing.page.getByRole("button", { name: "Play without it" }).click();
  await refusing.page.waitForURL(host.url);
  await refusing.started();
  await refusing.page.close();
  assert.deepEqual(other.requests, []);

  const agreeing = await visit(context, link);
  await agreeing.page.getByRole("button", { name: "Load" }).click();
  await agreeing.probe("the pack's game");
  assert.deepEqual(other.requests, ["probe.zip"]);
});

test("a bad link says what is wrong with it", async (t) => {
  const other = await serve(t, { "probe.zip": shared(PROBE["probe.zip"]) });
  const host = await serve(t, {
    "text.zip": Buffer.from("<b>not a zip</b>"),
    "a%20%C3%B1+%.zip": Buffer.from("nor this"),
    "away.zip": (response) => response.writeHead(302, { Location: `${other.url}probe.zip` }).end(),
  });
  const context = await openBrowser(t);
  const causes = {
    "pack=missing.zip": /missing\.zip: the server answered 404/,
    "pack=text.zip": /this is not a zip file.*text\.zip/s,
    "pack=a ñ%2B%25.zip": /a ñ\+%\.zip/,
    "pack=away.zip": /away\.zip: it cannot be reached/,
    "pack=javascript:alert(1)": /is not a web address/,
    "replay=text.zip": /this is not a replay/,
    "mode=<img src=x>": /<img src=x>/,
    "level=0": /`level=0` is not a whole number from 1/,
    "level=999&play": /999/,
    "seed=-1": /`seed=-1` is not a whole number from 0/,
    verify: /`verify` needs `replay=URL`/,
  };
  for (const [query, cause] of Object.entries(causes)) {
    const tab = await visit(context, `${host.url}?${query}`);
    assert.match(await tab.shows("This link cannot be played"), cause);
    await tab.picture("bad-link");
    await tab.page.close();
  }
  assert.deepEqual(other.requests, [], "a redirect does not reach another site");
});

test("a link opens a mode at a level with a seed, or a replay", async (t) => {
  const options = ["--pack", join(ROOT, "web/tests/packs/probe"), "--mode", "probe:probe", "--level", "2"];
  rebote("sim", ...options, "--seed", "5", "--ticks", "1200", "--record", "probe.replay");
  const host = await serve(t, { ...PROBE, "probe.replay": readFileSync(join(scratch, "probe.replay")) });
  const context = await openBrowser(t);
  const drawnNumber = async (query) => {
    const tab = await play(context, `${host.url}?${query}`);
    const [, number] = await tab.said(/^level 2 draws (\d+)/);
    await tab.picture("link", (it) => it.bricks.count > 300);
    await tab.page.close();
    return number;
  };
  const game = "pack=probe.zip&mode=probe:probe&level=2&play";
  const recorded = await drawnNumber("replay=probe.replay");
  assert.equal(await drawnNumber(`${game}&seed=5`), recorded);
  assert.notEqual(await drawnNumber(`${game}&seed=6`), recorded);
});

test("a browser that cannot run the game is told why", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t, "webgl", { serviceWorkers: "block" });
  const shownWith = async (script, heading) => {
    const tab = await visit(context, "about:blank");
    await tab.page.addInitScript(script);
    await tab.page.goto(host.url);
    const text = await tab.shows(heading);
    await tab.picture(heading.toLowerCase().replaceAll(" ", "-"));
    await tab.page.close();
    return text;
  };
  const tooOld = () => Object.assign(WebAssembly, { validate: () => false });
  assert.match(await shownWith(tooOld, "This browser cannot run Rebote"), /Firefox 131/);
  const noGraphics = () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
  assert.match(await shownWith(noGraphics, "This browser cannot draw Rebote"), /hardware acceleration/);
  host.rewrite = (path, bytes) => (path.endsWith("engine.bin") ? bytes.subarray(0, 100_000) : bytes);
  assert.match(await shownWith(() => {}, "Rebote could not be loaded"), /Try again/);
});

test("the loading bar follows the download", async (t) => {
  // Only the first megabyte ever comes.
  const host = await serve(t, { [`${VERSION}/engine.bin`]: (response) => response.write(Buffer.alloc(1_000_000)) });
  const tab = await visit(await openBrowser(t), host.url);
  await tab.until("the bar", () => tab.page.locator("progress").evaluate((bar) => bar.value === 1_000_000));
  assert.ok(await tab.page.locator("progress").evaluate((bar) => bar.checkVisibility() && bar.position < 0.5));
  await tab.picture("loading");
});
