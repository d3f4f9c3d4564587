// Installing and updating packs from the Packs menu.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { strToU8, unzipSync, zipSync } from "fflate";

import { openBrowser, play } from "./support/browser.js";
import { PROBE } from "./support/desktop.js";
import { serve } from "./support/server.js";

/** These go from the title. */
const TO_CATALOGUES = ["ArrowUp", "ArrowUp", "Enter", "Enter"];
const INDEX = "catalogue/catalogue.json";

/** The files of a catalogue in which the probe has this version, and needs Stars. */
function catalogue(version) {
  const files = {};
  const list = (id, name, version, depends, contents) => {
    const needs = Object.entries(depends).map(([id, wanted]) => `depends.${id} = "${wanted}"\n`);
    const manifest = `id = "${id}"\nname = "${name}"\nversion = "${version}"\napi = 1\n${needs.join("")}`;
    const zip = Buffer.from(zipSync({ ...contents, "pack.toml": strToU8(manifest) }));
    files[`catalogue/${id}.zip`] = zip;
    const sha256 = createHash("sha256").update(zip).digest("hex");
    return { id, name, version, api: 1, depends, file: `${id}.zip`, size: zip.length, sha256 };
  };
  const packs = [
    list("probe", "Probe", version, { stars: "1" }, unzipSync(PROBE["probe.zip"])),
    list("stars", "Stars", "1.0.0", {}, {}),
  ];
  return { ...files, [INDEX]: Buffer.from(JSON.stringify({ format: 1, name: "Night sky", packs })) };
}

/** Serves each file with these headers. */
function withHeaders(files, headers) {
  const reply = (bytes) => (response) => response.writeHead(200, headers).end(bytes);
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, reply(bytes)]));
}

/** Presses keys, and waits for a new line of the console. */
function pressUntil(tab, keys, pattern) {
  tab.lines = [];
  return tab.press(...keys).then(() => tab.said(pattern));
}

async function storedPacks(tab) {
  return (await tab.stored()).filter(([path]) => path.includes("/packs/"));
}

test("a pack and its dependency are installed from the site's catalogue, kept and updated", async (t) => {
  // A host may let browsers keep its files for a long time.
  const cached = { "Cache-Control": "max-age=86400" };
  const host = await serve(t, withHeaders(catalogue("1.0.0"), cached));
  const asked = () => host.requests.filter((path) => path.startsWith("catalogue/"));
  const tab = await play(await openBrowser(t), host.url);
  await tab.press(...TO_CATALOGUES);
  await tab.frames();
  assert.deepEqual(asked(), []);
  await pressUntil(tab, ["Enter"], /^2 packs$/);
  await pressUntil(tab, ["Enter", "Enter"], /^Installed Probe 1\.0\.0, Stars 1\.0\.0$/);
  assert.deepEqual(asked(), [INDEX, "catalogue/stars.zip", "catalogue/probe.zip"]);
  await tab.picture("catalogue-installed");
  await tab.hasStored(/packs\/probe\.zip$/);
  await tab.hasStored(/packs\/stars\.zip$/);

  await tab.reload();
  Object.assign(host.extra, withHeaders(catalogue("1.1.0"), cached));
  await pressUntil(tab, [...TO_CATALOGUES, "Enter"], /^2 packs$/);
  // The first row is now "Update all".
  await pressUntil(tab, ["ArrowDown", "Enter", "Enter"], /^Installed Probe 1\.0\.0 → 1\.1\.0$/);
  await tab.press("Enter");
  await tab.picture("catalogue-played", (it) => it.paddle.count > 50 && it.bricks.count > 500);
});

test("a wrong, cut, endless, missing or stalled zip installs nothing", async (t) => {
  const files = catalogue("1.0.0");
  const zip = files["catalogue/probe.zip"];
  const half = (then) => (response) => {
    response.writeHead(200, { "Content-Length": zip.length });
    response.write(zip.subarray(0, zip.length >> 1), () => then(response));
  };
  const host = await serve(t, { ...files });
  const tab = await play(await openBrowser(t), host.url);
  await pressUntil(tab, [...TO_CATALOGUES, "Enter"], /^2 packs$/);
  await tab.press("Enter");
  for (const [reply, reason] of [
    [zip.toReversed(), /probe\.zip is damaged.*SHA-256/],
    [half((response) => response.socket.end()), /probe\.zip: the connection was cut/],
    [(response) => response.write(Buffer.alloc(1 << 20)), /probe\.zip: it is larger than the catalogue says/],
    [(response) => response.writeHead(404).end(), /probe\.zip: there is no such file/],
    [half(() => {}), /probe\.zip: the host took too long/],
  ]) {
    host.extra["catalogue/probe.zip"] = reply;
    await pressUntil(tab, ["Enter"], reason);
    assert.deepEqual(await storedPacks(tab), []);
  }

  let stalled;
  host.extra["catalogue/probe.zip"] = half((response) => {
    stalled = response;
  });
  await tab.press("Enter");
  await tab.until("half of the zip", () => stalled);
  await tab.picture("catalogue-downloading");
  await pressUntil(tab, ["ArrowDown", "Enter"], /^Nothing was installed/);
  await tab.until("the browser to hang up", () => stalled.closed);

  host.extra["catalogue/probe.zip"] = zip;
  await pressUntil(tab, ["Enter", "Enter"], /^Installed Probe/);
});

test("another site's catalogue works once that site allows it", async (t) => {
  const [host, other] = await Promise.all([serve(t), serve(t, catalogue("1.0.0"))]);
  const tab = await play(await openBrowser(t), host.url);
  await tab.press(...TO_CATALOGUES, "ArrowUp", "Enter");
  await tab.page.keyboard.type(`${other.url}catalogue`);
  assert.deepEqual(other.requests, []);
  await pressUntil(tab, ["Enter"], /catalogue\.json: .*CORS/);
  await tab.picture("catalogue-refused");

  Object.assign(other.extra, withHeaders(catalogue("1.0.0"), { "Access-Control-Allow-Origin": "*" }));
  await pressUntil(tab, ["Enter"], /^2 packs$/);
  await pressUntil(tab, ["Enter", "Enter"], /^Installed Probe/);
  await tab.hasStored(/packs\/probe\.zip$/);
});
