// A site that `rebote export` has made is a game of its own.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";

import { openBrowser, play, visit } from "./support/browser.js";
import { ROOT, rebote, SITE, scratch } from "./support/desktop.js";
import { serve } from "./support/server.js";

const NAME = `Ёж & <b>"Frost"</b>`;

/** Exports the probe as a game that prints its version, and returns the site's folder. */
function exportProbe(id, version) {
  const [pack, site] = [join(scratch, id), join(scratch, `${id}-site`)];
  cpSync(join(ROOT, "web/tests/packs/probe"), pack, { recursive: true });
  const manifest = `id = "${id}"\nname = ${JSON.stringify(NAME)}\nversion = "${version}"\napi = 1\n`;
  writeFileSync(join(pack, "pack.toml"), manifest);
  const script = readFileSync(join(pack, "scripts/init.lua"));
  writeFileSync(join(pack, "scripts/init.lua"), `print("version ${version}")\n${script}`);
  cpSync(join(ROOT, "packaging/rebote-512.png"), join(pack, "icon.png"));
  rebote("export", pack, "--out", site, "--web", SITE);
  return site;
}

/** Makes a host serve this folder in place of Rebote's site. */
function serveFolder(host, site) {
  host.folderOf = (path) => join(relative(SITE, site), path);
}

async function playAndSave(tab) {
  await tab.press("Space");
  await tab.probe("the game to run", ({ tick }) => tick > 0);
  await tab.setHidden(true);
}

test("it opens in its mode under its own name, and takes a new version that keeps the save", async (t) => {
  const host = await serve(t);
  serveFolder(host, exportProbe("frost", "1.0.0"));
  const tab = await play(await openBrowser(t), `${host.url}?studio&pack=other.zip`);
  await tab.said(/version 1\.0\.0/);
  assert.equal(await tab.page.title(), NAME);
  assert.equal(await tab.page.locator("#heading").textContent(), NAME);
  assert.deepEqual(
    host.requests.filter((path) => /studio-engine|other\.zip/.test(path)),
    [],
  );
  await playAndSave(tab);
  await tab.hasStored(/^\/rebote\/rebote-game-frost\/saves\/.*\.save$/);
  // Leaving the page saves the game once more. The title then offers that save, and nothing changes it.
  await tab.reload();
  const save = await tab.storedSave();

  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const session = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const copies = () => tab.page.evaluate(() => caches.keys());
  const [oldCopy] = await copies();

  exportProbe("frost", "1.1.0");
  await tab.until("the new version", async () => {
    // A busy machine can keep the page past the worker's patience, and it then shows the copy once more.
    await tab.reload();
    return tab.lines.includes("version 1.1.0");
  });
  await tab.until("the older copy to go", async () => {
    // A worker that could not copy the site tries again only on the next visit.
    await tab.reload();
    return !(await copies()).includes(oldCopy);
  });

  host.close();
  await session.send("Network.clearBrowserCache");
  await tab.reload();
  await tab.said(/version 1\.1\.0/);
  assert.equal(await tab.storedSave(), save);
  await tab.picture("standalone-title", (it) => it.find((red, green, blue) => red + green + blue > 500).count > 300);
});

test("another game at the same address starts afresh, and leaves the first one's save alone", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t, "webgl", { serviceWorkers: "block" });
  const saves = async (tab) => (await tab.stored()).filter(([path]) => path.endsWith(".save"));
  const stored = [];
  for (const id of ["first", "second"]) {
    serveFolder(host, exportProbe(id, "1.0.0"));
    const tab = await play(context, host.url);
    await playAndSave(tab);
    await tab.hasStored(new RegExp(`/rebote-game-${id}/saves/`));
    // Leaving the game saves it once more.
    await tab.reload();
    stored.push(await saves(tab));
    await tab.page.close();
  }
  assert.deepEqual([stored[1].length, stored[1][0]], [2, stored[0][0]]);
});

test("a pack that is missing from the host is named, under the game's name", async (t) => {
  const host = await serve(t);
  const site = exportProbe("frost", "1.0.0");
  host.folderOf = (path) => join(relative(SITE, site), path.replace("frost.zip", "gone.zip"));
  const tab = await visit(await openBrowser(t), host.url);
  assert.match(await tab.shows(`${NAME} could not be loaded`), /packs\/frost\.zip: the server answered 404/);
});
