// The player's files: adding packs, storing, exporting and importing.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { unzipSync, zipSync } from "fflate";

import { openBrowser, play, visit } from "./support/browser.js";
import { PROBE, PROBE_GAME, zipOf } from "./support/desktop.js";
import { serve } from "./support/server.js";

// These go from the title, and count from the bottom of each menu.
const TO_OPEN_A_PACK = ["ArrowUp", "ArrowUp", "Enter", "ArrowUp", "Enter"];
const TO_IMPORT = ["ArrowUp", "Enter", "ArrowUp", "Enter"];
const TO_EXPORT = ["ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"];

async function pick(tab, keys, name, buffer) {
  const [dialog] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press(...keys)]);
  await dialog.setFiles({ name, mimeType: "application/zip", buffer });
}

async function exportFiles(tab) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(...TO_EXPORT)]);
  return readFileSync(await download.path());
}

for (const graphics of ["webgl", "webgpu"]) {
  test(`${graphics}: a dropped pack is installed, and is there after a reload`, async (t) => {
    const host = await serve(t);
    const tab = await play(await openBrowser(t, graphics), host.url);
    await tab.drop("notes.txt", Buffer.from("not a pack"));
    await tab.said(/^error: .*notes\.txt/s);
    await tab.drop("probe.zip", PROBE["probe.zip"]);
    await tab.said(/Installed Probe/);
    await tab.hasStored(/packs\/probe\.zip$/);
    await tab.page.goto(`${host.url}?mode=probe:probe&play`);
    await tab.picture(`${graphics}-installed`, (it) => it.paddle.count > 50 && it.bricks.count > 500);
  });

  test(`${graphics}: packs' shaders draw, and one that the browser refuses is left out`, async (t) => {
    const packs = { "retro.zip": zipOf("examples/packs/retro"), "shaders.zip": zipOf("web/tests/packs/shaders") };
    const host = await serve(t, packs);
    const context = await openBrowser(t, graphics);
    const retro = await play(context, `${host.url}?pack=retro.zip&play`);
    await retro.picture(
      `${graphics}-retro`,
      (it) => it.find((red, green, blue) => red + green + blue > 300).count > 2000,
    );
    assert.doesNotMatch(retro.lines.join("\n"), /^error/m);
    await retro.page.close();

    const tab = await play(context, `${host.url}?pack=shaders.zip&play`);
    const isGreen = (red, green, blue) => green > 100 && red < 60 && blue < 60;
    await tab.picture(`${graphics}-shaders`, (it) => it.find(isGreen).count > 20_000);
    await tab.page.close();

    const refused = await visit(context, `${host.url}?pack=shaders.zip&mode=shaders:refused&play`);
    // The frames are in error until WebGPU has answered.
    refused.faultPattern = /has crashed/;
    await refused.said(/^error: .*refused\.wgsl/s);
    await refused.started();
    const isErrorRed = (red, green, blue) => red > 220 && green < 140 && blue < 160;
    await refused.picture(`${graphics}-refused`, (it) => it.find(isErrorRed).count > 300);
  });
}

test("a pack comes through the file dialog", async (t) => {
  const host = await serve(t);
  const tab = await play(await openBrowser(t), host.url);
  await pick(tab, TO_OPEN_A_PACK, "probe.zip", PROBE["probe.zip"]);
  await tab.said(/Installed Probe/);
  await tab.picture("picked");
});

test("exported files bring a save and a pack to another browser", async (t) => {
  const host = await serve(t);
  const first = await openBrowser(t);
  const tab = await play(first, `${host.url}?play`);
  await tab.press("Escape");
  await tab.hasStored(/\.save$/);
  await tab.page.goto(host.url);
  await tab.started();
  await tab.drop("probe.zip", PROBE["probe.zip"]);
  await tab.said(/Installed Probe/);
  const zip = await exportFiles(tab);
  assert.ok(Object.keys(unzipSync(zip)).includes("packs/probe.zip"));
  await first.close();

  const other = await play(await openBrowser(t), host.url);
  await pick(other, TO_IMPORT, "mine.zip", zip);
  await other.said(/Imported .*one saved game.*one pack/);
  await other.hasStored(/\.save$/);
  await other.hasStored(/packs\/probe\.zip$/);
});

test("release 1's files open from IndexedDB", async (t) => {
  const host = await serve(t, { "blank.html": Buffer.from("<title>blank</title>") });
  const context = await openBrowser(t);
  const home = unzipSync(zipOf("tests/fixtures/home-1"));
  const tab = await visit(context, `${host.url}blank.html`);
  await tab.page.evaluate(
    (files) => {
      const request = indexedDB.open("rebote /games/rebote/", 1);
      request.onupgradeneeded = () => {
        const table = request.result.createObjectStore("files");
        for (const [path, bytes] of files) table.put(new Uint8Array(bytes), `/rebote/${path}`);
      };
      return new Promise((resolve) => request.addEventListener("success", () => resolve()));
    },
    Object.entries(home).map(([path, bytes]) => [path, [...bytes]]),
  );
  await tab.page.goto(host.url);
  await tab.started();
  await tab.picture("release-1");
  const exported = unzipSync(await exportFiles(tab));
  for (const path of Object.keys(home)) assert.ok(path in exported, path);
  const scoresOf = (files) =>
    Buffer.from(files["scores.json"])
      .toString()
      .match(/"score": *\d+/g);
  assert.deepEqual(scoresOf(exported), scoresOf(home));
});

test("hiding the tab saves, and so does closing it", async (t) => {
  const host = await serve(t, PROBE);
  const context = await openBrowser(t);
  const tab = await play(context, host.url + PROBE_GAME);
  await tab.hasStored(/\.save$/);
  const atStart = await tab.storedSave();
  await tab.probe("the game to run", ({ tick }) => tick > 24);
  await tab.setHidden(true);
  await tab.until("hiding to save", async () => (await tab.storedSave()) !== atStart);

  await tab.setHidden(false);
  const hidden = { save: await tab.storedSave(), ...(await tab.probe("a report")) };
  await tab.press("Enter");
  await tab.probe("the game to go on", ({ tick }) => tick > hidden.tick + 24);
  const closed = tab.page.waitForEvent("close");
  await tab.page.close({ runBeforeUnload: true });
  await closed;
  const next = await play(context, host.url);
  await next.until("closing to have saved", async () => (await next.storedSave()) !== hidden.save);
});

test("two tabs share their files", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t);
  const [first, second] = [await play(context, host.url), await play(context, host.url)];
  await first.drop("probe.zip", PROBE["probe.zip"]);
  await first.hasStored(/packs\/probe\.zip$/);
  assert.ok(Object.keys(unzipSync(await exportFiles(second))).includes("packs/probe.zip"));
});

test("a full store is reported, takes what fits, and gets the rest once it has room", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t, "webgl", { serviceWorkers: "block" });
  const session = await context.newCDPSession(await context.newPage());
  await session.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 3_000_000 });
  const tab = await play(context, host.url);
  // Random text shrinks by no more than a quarter.
  const notes = Buffer.from(randomBytes(3_100_000).toString("base64"));
  await pick(
    tab,
    TO_OPEN_A_PACK,
    "big.zip",
    Buffer.from(zipSync({ ...unzipSync(PROBE["probe.zip"]), "README.md": notes })),
  );
  await tab.said(/The browser's storage is full/);
  await tab.picture("full");

  // Chromium counts a write that it refused for an unknown time, so no quota is sure to fit only the small pack.
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (bytes, path) {
      if (bytes.length > 3_000_000 && !window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, bytes, path);
    };
  });
  await session.send("Storage.overrideQuotaForOrigin", { origin: host.origin });
  await tab.drop("frost.zip", zipOf("examples/packs/frost"));
  await tab.hasStored(/packs\/frost\.zip$/);
  assert.ok((await tab.stored()).every(([path]) => !path.endsWith("probe.zip")));
  await tab.page.evaluate(() => {
    window.hasRoom = true;
  });
  await tab.hasStored(/packs\/probe\.zip$/);
});

test("a blocked store is reported, and the files can still be exported", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t);
  await context.addInitScript(() => {
    function deny() {
      throw new DOMException("denied", "SecurityError");
    }
    IDBFactory.prototype.open = deny;
    window.BroadcastChannel = deny;
  });
  const tab = await play(context, host.url);
  await tab.said(/does not let this page store anything/);
  await tab.drop("probe.zip", PROBE["probe.zip"]);
  await tab.said(/Installed Probe/);
  assert.ok(Object.keys(unzipSync(await exportFiles(tab))).includes("packs/probe.zip"));
});
